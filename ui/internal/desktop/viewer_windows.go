package desktop

import (
	"errors"
	"runtime"

	"golang.org/x/sys/windows"
)

func startViewer(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	defer enterDialogThread()()
	err = windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
	if errors.Is(err, windows.ERROR_NO_ASSOCIATION) || errors.Is(err, windows.ERROR_BAD_EXE_FORMAT) {
		return errors.New("no program is set to open it")
	}
	return err
}

// enterDialogThread holds the goroutine to one thread with COM started, as
// Explorer's parts need, until leave is called.
func enterDialogThread() (leave func()) {
	runtime.LockOSThread()
	err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE)
	return func() {
		// S_FALSE, which is 1, means already started, and must be balanced too.
		if err == nil || errors.Is(err, windows.Errno(1)) {
			windows.CoUninitialize()
		}
		runtime.UnlockOSThread()
	}
}
