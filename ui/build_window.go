//go:build !ci

package ui

const hasWindow = true
