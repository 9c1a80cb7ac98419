//go:build ci

package ui

// The ci tag builds without OpenGL, for tests and for the console program.
const hasWindow = false
