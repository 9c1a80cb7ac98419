//go:build ci || !(windows || (darwin && cgo))

package desktop

import "errors"

// NativeDialogs reports whether ChooseFile and ChooseSavePath work in this build.
const NativeDialogs = false

func choose(request) (string, error) {
	return "", errors.New("this build of Wallchart has no system file dialogs")
}
