package desktop

import (
	"errors"
	"image"
	"os"
	"runtime"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

var markName = wide("Wallchart.Tournament")

// MarkWindow lets other copies of the program see which tournament this one has open, if any.
func MarkWindow(path string) {
	_, _, _ = user32.NewProc("SetPropW").Call(mainWindow.Load(), uintptr(unsafe.Pointer(markName)), markOf(path))
}

// BringForward reports whether another copy of the program has a tournament
// open, and if so brings its window to the front. Only Windows can tell.
func BringForward(path string) (found bool) {
	visit := windows.NewCallback(func(window, _ uintptr) uintptr {
		mark, _, _ := user32.NewProc("GetPropW").Call(window, uintptr(unsafe.Pointer(markName)))
		found = mark != 0 && mark == markOf(path)
		if !found {
			return 1
		}
		if uint32(call(user32, "IsIconic", window)) != 0 {
			call(user32, "ShowWindowAsync", window, windows.SW_RESTORE)
		}
		call(user32, "SetForegroundWindow", window)
		return 0
	})
	_ = windows.EnumWindows(visit, nil) // it fails whenever it is stopped early
	return found
}

func fitToScreen(window uintptr) {
	const nearestMonitor, keepOrder = 2, 0x4
	var outline windows.Rect
	var monitor struct {
		size        uint32
		whole, work windows.Rect
		_           uint32
	}
	monitor.size = uint32(unsafe.Sizeof(monitor))
	_, _, _ = user32.NewProc("GetWindowRect").Call(window, uintptr(unsafe.Pointer(&outline)))
	nearest := call(user32, "MonitorFromWindow", window, nearestMonitor)
	_, _, _ = user32.NewProc("GetMonitorInfoW").Call(nearest, uintptr(unsafe.Pointer(&monitor)))
	if now, area := rectangle(outline), rectangle(monitor.work); !area.Empty() && !now.In(area) {
		r := fitted(now, area)
		call(user32, "SetWindowPos", window, 0,
			uintptr(r.Min.X), uintptr(r.Min.Y), uintptr(r.Dx()), uintptr(r.Dy()), keepOrder)
	}
}

func rectangle(r windows.Rect) image.Rectangle {
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}

// Documents returns the user's Documents folder, which OneDrive may have moved, or "".
func Documents() string {
	path, _ := windows.KnownFolderPath(windows.FOLDERID_Documents, windows.KF_FLAG_DEFAULT)
	return path
}

// attachConsole returns the console of whatever started the program, if it has one.
func attachConsole() (*os.File, error) {
	const parentProcess = uintptr(^uint32(0))
	call(kernel32, "AttachConsole", parentProcess)
	return os.OpenFile("CONOUT$", os.O_RDWR, 0)
}

// Alert shows a message without the window: in a box of the system's own on
// Windows and macOS, until it is dismissed, and on standard error elsewhere.
func Alert(title, text string) {
	_, _ = windows.MessageBox(0, wide(text), wide(title), windows.MB_OK|windows.MB_ICONWARNING|windows.MB_SETFOREGROUND)
}

func wide(text string) *uint16 {
	return windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", " "))
}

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
