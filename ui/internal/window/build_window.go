//go:build !ci

package window

const hasWindow = true
