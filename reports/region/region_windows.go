package region

import (
	"unsafe"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/sys/windows"
)

// ask prefers the country to the regional format, which is American English on
// many computers elsewhere.
func ask() string {
	var name [8]uint16
	if geoName := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetUserDefaultGeoName"); geoName.Find() == nil {
		_, _, _ = geoName.Call(uintptr(unsafe.Pointer(&name[0])), uintptr(len(name)))
	}
	if country := windows.UTF16ToString(name[:]); len(country) == 2 {
		return country
	}
	region, _ := locale.GetRegion()
	return region
}
