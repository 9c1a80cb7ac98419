package publish

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Site is the files to publish, with no subfolders. Files lists the most urgent first.
type Site interface {
	Files() []string
	Write(w io.Writer, name string) error
}

// Done counts what one publication did.
type Done struct {
	Written, Removed int
	// Left is how many changed files were not sent because the site had changed again.
	Left int
}

// A manifest lists the files that Wallchart wrote, each with a digest of its content.
// The digest is empty while an upload of that file may be unfinished. The manifest is
// kept beside the files, so that it serves after a restart and from another computer.
type manifest map[string]string

const (
	manifestName    = "wallchart-files.json"
	largestManifest = 4 << 20
	// A file is written under this suffix and then renamed, so that no reader sees half of it.
	tempSuffix = ".part"
)

// Once brings the target up to date. It writes only the files that differ, and
// replaces or removes none that it did not write.
func Once(ctx context.Context, target Target, site Site) (Done, error) {
	return mirror(ctx, target, site, func() bool { return false })
}

// mirror is Once, but stops early if superseded reports that there is a newer site to send.
func mirror(ctx context.Context, target Target, site Site, superseded func() bool) (done Done, err error) {
	p, err := target.open(ctx)
	if err != nil {
		return done, err
	}
	defer p.close()
	ours, foreign, err := listFiles(p)
	if err != nil {
		return done, err
	}
	changed, obsolete, err := compare(site, ours, foreign)
	if err != nil || len(changed)+len(obsolete) == 0 {
		return done, err
	}
	for _, f := range changed {
		ours[f.name] = ""
	}
	if err := ours.save(p); err != nil {
		return done, err
	}
	for _, f := range changed {
		if err := ctx.Err(); err != nil {
			return done, err
		}
		if done.Written > 0 && superseded() {
			done.Left = len(changed) - done.Written
			return done, ours.save(p)
		}
		if err := replace(p, f.name, f.content); err != nil {
			return done, err
		}
		ours[f.name] = f.digest
		done.Written++
	}
	for _, name := range obsolete {
		if err := p.remove(name); err != nil {
			return done, fmt.Errorf("%s could not be removed: %w", name, err)
		}
		delete(ours, name)
		done.Removed++
	}
	return done, ours.save(p)
}

// listFiles returns the files that Wallchart wrote, and the lower-case names of all the others.
func listFiles(p destination) (ours manifest, foreign map[string]bool, err error) {
	names, err := p.list()
	if err != nil {
		return nil, nil, fmt.Errorf("the folder cannot be read: %w", err)
	}
	var listed manifest
	if slices.Contains(names, manifestName) {
		content, err := p.read(manifestName)
		if err != nil {
			return nil, nil, fmt.Errorf("%s cannot be read: %w", manifestName, err)
		}
		if json.Unmarshal(content, &listed) != nil {
			return nil, nil, permanentError{fmt.Errorf("%s, the list of files published before, is damaged: "+
				"empty the folder, or choose another", manifestName)}
		}
	}
	ours, foreign = manifest{}, map[string]bool{}
	for _, name := range names {
		if digest, ok := listed[name]; ok {
			ours[name] = digest
		} else {
			foreign[strings.ToLower(name)] = true
		}
	}
	return ours, foreign, nil
}

type file struct {
	name, digest string
	content      []byte
}

// compare returns the files to write, and the names of ours that the site no longer has.
func compare(site Site, ours manifest, foreign map[string]bool) (changed []file, obsolete []string, err error) {
	unwanted := maps.Clone(ours)
	var content bytes.Buffer
	for _, name := range site.Files() {
		if foreign[name] {
			return nil, nil, permanentError{fmt.Errorf("the folder already has a file named %s "+
				"that Wallchart did not write, so nothing was changed: choose a folder of its own", name)}
		}
		delete(unwanted, name)
		content.Reset()
		if err := site.Write(&content, name); err != nil {
			return nil, nil, err
		}
		sum := sha256.Sum256(content.Bytes())
		if digest := hex.EncodeToString(sum[:8]); digest != ours[name] {
			changed = append(changed, file{name, digest, bytes.Clone(content.Bytes())})
		}
	}
	return changed, slices.Sorted(maps.Keys(unwanted)), nil
}

func (r manifest) save(p destination) error {
	content, _ := json.Marshal(r) // it holds only text
	return replace(p, manifestName, content)
}

func replace(p destination, name string, content []byte) error {
	err := p.write(name+tempSuffix, content)
	if err == nil {
		err = p.rename(name+tempSuffix, name)
	}
	if err != nil {
		_ = p.remove(name + tempSuffix) // the next try reuses it if this fails too
		return fmt.Errorf("%s could not be written: %w", name, err)
	}
	return nil
}

// A destination is a folder with no subfolders, on this computer or on a server.
type destination interface {
	list() ([]string, error)
	read(name string) ([]byte, error)
	write(name string, content []byte) error
	// rename replaces any file that has the new name.
	rename(from, to string) error
	remove(name string) error
	close()
}

type localFolder string

func openFolder(path string) (destination, error) {
	if err := os.MkdirAll(path, 0o755); err != nil {
		return nil, fmt.Errorf("the folder cannot be made: %w", err)
	}
	return localFolder(path), nil
}

func (f localFolder) path(name string) string { return filepath.Join(string(f), name) }

func (f localFolder) list() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	return namesOf(entries, os.DirEntry.Name), err
}

func (f localFolder) read(name string) ([]byte, error) { return os.ReadFile(f.path(name)) }

func (f localFolder) write(name string, content []byte) error {
	return os.WriteFile(f.path(name), content, 0o644)
}

func (f localFolder) rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }
func (f localFolder) remove(name string) error     { return os.Remove(f.path(name)) }
func (localFolder) close()                         {}

func namesOf[T any](entries []T, name func(T) string) (names []string) {
	for _, entry := range entries {
		names = append(names, name(entry))
	}
	return names
}

// download reads a file that a server has opened, up to largestManifest, and closes it.
func download(file io.ReadCloser, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(file, largestManifest))
	return content, errors.Join(err, file.Close())
}
