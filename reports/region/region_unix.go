//go:build unix

package region

import (
	"os/exec"
	"runtime"

	"github.com/jeandeaual/go-locale"
)

func ask() string {
	if runtime.GOOS == "darwin" {
		setting, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLocale").Output()
		return ofAppleLocale(string(setting))
	}
	region, _ := locale.GetRegion()
	return region
}
