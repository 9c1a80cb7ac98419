//go:build !ci

package desktop

/*
#cgo CFLAGS: -Wno-deprecated-declarations
#cgo LDFLAGS: -framework AppKit -framework Foundation
#include <stdlib.h>
#include "cocoa_darwin.h"
*/
import "C"

import (
	"strings"
	"sync"
	"unsafe"
)

// NativeDialogs reports whether ChooseFile and ChooseSavePath work in this build.
const NativeDialogs = true

var (
	oneDialog  sync.Mutex
	chosenPath = make(chan string, 1)
)

// choose shows a sheet on the window, which unlike a modal panel leaves the
// main thread free to draw the projector.
func choose(r request) (string, error) {
	oneDialog.Lock()
	defer oneDialog.Unlock()
	title, folder, name := C.CString(r.title), C.CString(r.folder), C.CString(r.name)
	extensions := C.CString(strings.Join(r.filter.Extensions, " "))
	C.wallchartChoose(C.uintptr_t(mainWindow.Load()), C.bool(r.save), title, folder, name, extensions)
	for _, text := range []*C.char{title, folder, name, extensions} {
		C.free(unsafe.Pointer(text))
	}
	return <-chosenPath, nil
}

//export wallchartChosen
func wallchartChosen(path *C.char) { chosenPath <- C.GoString(path) }

//export wallchartOpened
func wallchartOpened(path *C.char) { handOver(C.GoString(path)) }

func prepare() { C.wallchartPrepare() }

// StayAwake keeps the computer from sleeping while idle, until release is called.
func StayAwake() (release func()) {
	activity := C.wallchartBeginActivity()
	return func() { C.wallchartEndActivity(activity) }
}
