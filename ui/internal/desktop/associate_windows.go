package desktop

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// CanAssociate reports whether Associate works on this system.
const CanAssociate = true

// The keys are under HKEY_CURRENT_USER, so no administrator rights are needed.
const (
	fileType     = "Wallchart.Tournament"
	extensionKey = `Software\Classes\.wallchart`
	typeKey      = `Software\Classes\` + fileType
	iconKey      = typeKey + `\DefaultIcon`
	commandKey   = typeKey + `\shell\open\command`
)

var shChangeNotify = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify")

// Associated reports whether double-clicking a tournament opens this copy of the
// program. It is false again once the program has been moved.
func Associated() bool {
	program, err := os.Executable()
	return err == nil && readKey(extensionKey) == fileType && strings.EqualFold(readKey(commandKey), openCommand(program))
}

// Associate turns on or off the opening of a tournament by double-click, for this account.
func Associate(on bool) error {
	change := unregister
	if on {
		change = register
	}
	if err := change(); err != nil {
		return fmt.Errorf("the change to what opens a tournament was refused by Windows: %w", err)
	}
	const associationsChanged = 0x08000000
	_, _, _ = shChangeNotify.Call(associationsChanged, 0, 0, 0)
	return nil
}

func openCommand(program string) string { return `"` + program + `" "%1"` }

func register() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	for _, entry := range []struct{ key, value string }{
		{typeKey, "Wallchart tournament"},
		{iconKey, `"` + program + `",0`},
		{commandKey, openCommand(program)},
		{extensionKey, fileType},
	} {
		key, _, err := registry.CreateKey(registry.CURRENT_USER, entry.key, registry.SET_VALUE)
		if err != nil {
			return err
		}
		if err := errors.Join(key.SetStringValue("", entry.value), key.Close()); err != nil {
			return err
		}
	}
	return nil
}

// unregister leaves the extension alone if another program has claimed it since.
func unregister() error {
	if readKey(extensionKey) == fileType {
		key, err := registry.OpenKey(registry.CURRENT_USER, extensionKey, registry.SET_VALUE)
		if err != nil {
			return err
		}
		if err := errors.Join(key.DeleteValue(""), key.Close()); err != nil {
			return err
		}
		// This fails, rightly, if other programs keep keys under it.
		_ = registry.DeleteKey(registry.CURRENT_USER, extensionKey)
	}
	for _, key := range []string{commandKey, typeKey + `\shell\open`, typeKey + `\shell`, iconKey, typeKey} {
		if err := registry.DeleteKey(registry.CURRENT_USER, key); err != nil && !errors.Is(err, registry.ErrNotExist) {
			return err
		}
	}
	return nil
}

// readKey returns a key's default value, or "" if it has none.
func readKey(path string) string {
	key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer func() { _ = key.Close() }()
	value, _, _ := key.GetStringValue("")
	return value
}
