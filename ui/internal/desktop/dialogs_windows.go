//go:build !ci

package desktop

import (
	"fmt"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

// NativeDialogs reports whether ChooseFile and ChooseSavePath work in this build.
const NativeDialogs = true

var comdlg32 = windows.NewLazySystemDLL("comdlg32.dll")

// openFileName is OPENFILENAMEW.
type openFileName struct {
	size             uint32
	owner, _         uintptr
	filter, _        *uint16
	_, _             uint32
	file             *uint16
	maxFile          uint32
	_                *uint16
	_                uint32
	folder, title    *uint16
	flags            uint32
	_, _             uint16
	defaultExtension *uint16
	_, _, _, _       uintptr
	_, _             uint32
}

// choose makes the main window the dialog's owner, so that a click on the window cannot hide the dialog.
func choose(r request) (string, error) {
	const askToOverwrite, keepFolder, folderMustExist, fileMustExist = 0x2, 0x8, 0x800, 0x1000
	defer enterDialogThread()()
	path := make([]uint16, windows.MAX_LONG_PATH)
	copy(path[:windows.MAX_PATH], utf16.Encode([]rune(r.name)))
	box := openFileName{
		owner: mainWindow.Load(), filter: &utf16.Encode([]rune(r.filter.forWindows()))[0],
		file: &path[0], maxFile: uint32(len(path)), folder: wide(r.folder), title: wide(r.title),
		flags: keepFolder | fileMustExist,
	}
	box.size = uint32(unsafe.Sizeof(box))
	show := "GetOpenFileNameW"
	if r.save {
		show, box.flags = "GetSaveFileNameW", keepFolder|folderMustExist|askToOverwrite
		if len(r.filter.Extensions) > 0 {
			box.defaultExtension = wide(r.filter.Extensions[0])
		}
	}
	if chosen, _, _ := comdlg32.NewProc(show).Call(uintptr(unsafe.Pointer(&box))); uint32(chosen) != 0 {
		return windows.UTF16ToString(path), nil
	}
	if code := uint32(call(comdlg32, "CommDlgExtendedError")); code != 0 {
		return "", fmt.Errorf("the system's file dialog failed with error %#x", code)
	}
	return "", nil
}
