// Package faultlog keeps the details of the program's own faults, for a director to send in.
package faultlog

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"wallchart/model/store"
)

// Version is the program's, which each entry names.
var Version string

// Record adds an entry to the log, and returns the log's path.
func Record(cause string, stack []byte) (path string, err error) {
	home, err := store.Home()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(home, 0o750); err != nil {
		return "", err
	}
	path = filepath.Join(home, "errors.log")
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintf(file, "%s, version %s: %s\n%s\n", time.Now().Format(time.RFC3339), Version, cause, stack)
	return path, errors.Join(err, file.Close())
}

// Catch runs work. If that panics, it records the panic and returns it as an error.
func Catch(work func()) (fault error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Errorf("there is a fault in Wallchart: %v", cause)
			if path, err := Record(fmt.Sprint(cause), debug.Stack()); err == nil {
				fault = fmt.Errorf("there is a fault in Wallchart, whose details are in %s", path)
			}
		}
	}()
	work()
	return nil
}
