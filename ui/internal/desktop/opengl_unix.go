//go:build unix

package desktop

func openGLVersion() (version string, known bool) { return "", false }
