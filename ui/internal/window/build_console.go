//go:build ci

package window

// The ci tag builds without OpenGL, for tests and for the console program.
const hasWindow = false
