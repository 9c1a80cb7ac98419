//go:build !ci && (windows || (darwin && cgo))

package desktop

import (
	"errors"
	"fmt"
	"net/url"
	"runtime"

	"github.com/sqweek/dialog"
)

// NativeDialogs reports whether ChooseFile and ChooseSavePath work in this build.
const NativeDialogs = true

func choose(r request) (string, error) {
	defer enterDialogThread()()
	if runtime.GOOS == "darwin" && r.folder != "" {
		// The library hands the folder to macOS as a URL.
		r.folder = (&url.URL{Scheme: "file", Path: r.folder}).String()
	}
	box := dialog.File().Title(r.title).SetStartDir(r.folder).SetStartFile(r.name)
	if len(r.filter.Extensions) > 0 {
		box.Filter(r.filter.Description, r.filter.Extensions...)
	}
	show := box.Load
	if r.save {
		show = box.Save
	}
	path, err := show()
	if err != nil && !errors.Is(err, dialog.ErrCancelled) {
		return "", fmt.Errorf("the system's file dialog failed: %w", err)
	}
	return path, nil
}
