package publish

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"wallchart/reports/public"
)

// Site is the files to publish, with no subfolders. Its methods are those of site.Site.
type Site interface {
	Files() []string
	Forwards(name string) bool
	Write(w io.Writer, name string) error
	Mark() public.Mark
	Stamp() string
}

// Done counts what one publication did.
type Done struct {
	Written, Removed int
	// Left is how many changed files were not sent because the site had changed again.
	Left int
}

// A file is written under tempSuffix and then renamed, so that no reader sees half of it.
const tempSuffix = ".part"

// Once brings the target up to date. It writes only the files that differ, and replaces or removes none that it
// did not write for this event.
func Once(ctx context.Context, target Target, site Site) (Done, error) {
	return mirror(ctx, target, site, func() bool { return false })
}

// mirror is Once, but stops early if superseded reports that there is a newer site to send.
func mirror(ctx context.Context, target Target, site Site, superseded func() bool) (done Done, err error) {
	if err := ctx.Err(); err != nil {
		return done, err
	}
	p, err := target.open(ctx)
	if err != nil {
		return done, err
	}
	defer p.close()
	mark := site.Mark()
	found, err := survey(p, mark)
	if err == nil {
		err = found.admits(mark, target.ShowMore)
	}
	if err != nil {
		return done, err
	}
	changed, obsolete, err := found.compare(site)
	if err != nil || len(changed)+len(obsolete) == 0 && found.isCurrent(mark) {
		return done, err
	}
	ours := manifest{&mark, found.Files}
	for _, f := range changed {
		ours.Files[f.name] = ""
	}
	if err := ours.save(p); err != nil {
		return done, err
	}
	// These go first, as they may show what has just been made private.
	for _, name := range obsolete {
		if err := p.remove(name); err != nil {
			return done, fmt.Errorf("%s could not be removed: %w", name, err)
		}
		delete(ours.Files, name)
		done.Removed++
	}
	for _, f := range changed {
		if err := ctx.Err(); err != nil {
			return done, err
		}
		if done.Written > 0 && superseded() {
			done.Left = len(changed) - done.Written
			break
		}
		if err := replace(p, f.name, f.content); err != nil {
			return done, err
		}
		ours.Files[f.name] = f.digest
		done.Written++
	}
	return done, ours.save(p)
}

// contents is what a folder holds. Its manifest has only the files that are there, and among them what a
// killed upload left half written.
type contents struct {
	manifest
	// foreign has the lower-case names of the files that Wallchart did not write.
	foreign map[string]bool
	// unsettled is set if the manifest itself was left half written.
	unsettled bool
}

func survey(p destination, now public.Mark) (contents, error) {
	names, err := p.list()
	if err != nil {
		return contents{}, fmt.Errorf("the folder cannot be read: %w", err)
	}
	listed, err := readManifest(p, names, now)
	found := contents{manifest: manifest{Files: map[string]string{}}, foreign: map[string]bool{}}
	found.unsettled = slices.Contains(names, manifestName+tempSuffix)
	for _, name := range names {
		digest, ours := listed.Files[name]
		_, begun := listed.Files[strings.TrimSuffix(name, tempSuffix)]
		// An earlier release dropped a file from its list, and left its half-written copy.
		if ours || begun || listed.Files != nil && strings.HasSuffix(name, ".html"+tempSuffix) {
			found.Files[name], found.Event = digest, listed.Event
		} else {
			found.foreign[strings.ToLower(name)] = true
		}
	}
	return found, err
}

func (c contents) isCurrent(mark public.Mark) bool {
	saved, _ := json.Marshal(c.Event) // a mark holds only text and numbers
	now, _ := json.Marshal(mark)
	return !c.unsettled && bytes.Equal(saved, now)
}

type file struct {
	name, digest string
	content      []byte
}

// compare returns the files to write, and the names of ours that the site does not have.
func (c contents) compare(site Site) (changed []file, obsolete []string, err error) {
	unwanted, stamp := maps.Clone(c.Files), []byte(site.Stamp())
	var content bytes.Buffer
	names := site.Files()
	for _, name := range names {
		delete(unwanted, name)
	}
	// These go first, as they may show what has just been made private.
	forwarded := slices.DeleteFunc(slices.Sorted(maps.Keys(unwanted)), func(name string) bool { return !site.Forwards(name) })
	for _, name := range append(forwarded, names...) {
		if c.foreign[name] {
			return nil, nil, permanentError{fmt.Errorf("the folder already has a file named %s "+
				"that Wallchart did not write, so nothing was changed: choose a folder of its own", name)}
		}
		delete(unwanted, name)
		content.Reset()
		if err := site.Write(&content, name); err != nil {
			return nil, nil, err
		}
		before, after, _ := bytes.Cut(content.Bytes(), stamp)
		sum := sha256.New()
		sum.Write(before)
		sum.Write(after)
		if digest := hex.EncodeToString(sum.Sum(nil)[:8]); digest != c.Files[name] {
			changed = append(changed, file{name, digest, bytes.Clone(content.Bytes())})
		}
	}
	return changed, slices.Sorted(maps.Keys(unwanted)), nil
}

func replace(p destination, name string, content []byte) error {
	err := p.write(name+tempSuffix, content)
	if err == nil {
		err = p.rename(name+tempSuffix, name)
	}
	if err == nil {
		return nil
	}
	if name != manifestName { // whose copy may be the only one left
		_ = p.remove(name + tempSuffix) // the next try clears it if this fails too
	}
	return fmt.Errorf("%s could not be written: %w", name, err)
}
