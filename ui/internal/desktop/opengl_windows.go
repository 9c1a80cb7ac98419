package desktop

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32   = windows.NewLazySystemDLL("user32.dll")
	gdi32    = windows.NewLazySystemDLL("gdi32.dll")
	kernel32 = windows.NewLazySystemDLL("kernel32.dll")
	// Searched for as GLFW does, so that a driver put beside the program is found.
	opengl32 = windows.NewLazyDLL("opengl32.dll")
)

// pixelFormat is PIXELFORMATDESCRIPTOR.
type pixelFormat struct {
	size, version        uint16
	flags                uint32
	pixelType, colorBits byte
	_                    [30]byte
}

// openGLVersion asks the driver, through a window that is never shown.
func openGLVersion() (version string, known bool) {
	if opengl32.Load() != nil {
		return "", true
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	create := user32.NewProc("CreateWindowExW")
	window, _, _ := create.Call(0, uintptr(unsafe.Pointer(wide("STATIC"))), 0, 0, 0, 0, 1, 1, 0, 0, 0, 0)
	if window == 0 {
		return "", false
	}
	defer call(user32, "DestroyWindow", window)
	device := call(user32, "GetDC", window)
	if device == 0 {
		return "", false
	}
	defer call(user32, "ReleaseDC", window, device)
	return versionOn(device)
}

func versionOn(device uintptr) (version string, known bool) {
	const doubleBuffer, drawToWindow, supportOpenGL, glVersion = 0x1, 0x4, 0x20, 0x1F02
	format := &pixelFormat{version: 1, flags: doubleBuffer | drawToWindow | supportOpenGL, colorBits: 24}
	format.size = uint16(unsafe.Sizeof(*format))
	index, _, _ := gdi32.NewProc("ChoosePixelFormat").Call(device, uintptr(unsafe.Pointer(format)))
	if set, _, _ := gdi32.NewProc("SetPixelFormat").Call(device, index, uintptr(unsafe.Pointer(format))); set == 0 {
		return "", true
	}
	context := call(opengl32, "wglCreateContext", device)
	if context == 0 {
		return "", true
	}
	defer call(opengl32, "wglDeleteContext", context)
	if call(opengl32, "wglMakeCurrent", device, context) == 0 {
		return "", true
	}
	defer call(opengl32, "wglMakeCurrent", 0, 0)
	answer := call(opengl32, "glGetString", glVersion)
	if answer == 0 {
		return "", false
	}
	var text [64]byte
	_, _, _ = kernel32.NewProc("lstrcpynA").Call(uintptr(unsafe.Pointer(&text[0])), answer, uintptr(len(text)))
	return windows.ByteSliceToString(text[:]), true
}

// call calls a function in a DLL. Pass only handles and numbers: a pointer to Go's memory would not be kept alive.
func call(dll *windows.LazyDLL, name string, args ...uintptr) uintptr {
	result, _, _ := dll.NewProc(name).Call(args...)
	return result
}
