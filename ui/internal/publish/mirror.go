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
)

// Site is a flat folder of files, the most wanted first.
type Site interface {
	Files() []string
	Write(w io.Writer, name string) error
}

// Done counts what one publication did.
type Done struct {
	Written, Removed int
	// Left is how many files gave way to a newer site.
	Left int
}

// A record lists the files that Wallchart wrote, each with a digest of its
// content or, while that is uncertain, with none. It lies beside them, so that
// it holds after a restart and from another computer.
type record map[string]string

const (
	recordName    = "wallchart-files.json"
	largestRecord = 4 << 20
	// A file is written under this ending and then renamed, so no reader sees half.
	unfinished = ".part"
)

// Once brings the target up to date. It writes only the files that differ, and
// replaces or removes none that it did not write.
func Once(ctx context.Context, target Target, site Site) (Done, error) {
	return mirror(ctx, target, site, func() bool { return false })
}

// mirror leaves off early once giveWay is true.
func mirror(ctx context.Context, target Target, site Site, giveWay func() bool) (done Done, err error) {
	p, err := target.open(ctx)
	if err != nil {
		return done, err
	}
	defer p.close()
	ours, foreign, err := survey(p)
	if err != nil {
		return done, err
	}
	changed, surplus, err := compare(site, ours, foreign)
	if err != nil || len(changed)+len(surplus) == 0 {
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
		if done.Written > 0 && giveWay() {
			done.Left = len(changed) - done.Written
			return done, ours.save(p)
		}
		if err := replace(p, f.name, f.content); err != nil {
			return done, err
		}
		ours[f.name] = f.digest
		done.Written++
	}
	for _, name := range surplus {
		if err := p.remove(name); err != nil {
			return done, fmt.Errorf("%s could not be removed: %w", name, err)
		}
		delete(ours, name)
		done.Removed++
	}
	return done, ours.save(p)
}

// survey sorts the files that are there into ours and, in lower case, the rest.
func survey(p place) (ours record, foreign map[string]bool, err error) {
	names, err := p.list()
	if err != nil {
		return nil, nil, fmt.Errorf("the folder cannot be read: %w", err)
	}
	var listed record
	if slices.Contains(names, recordName) {
		content, err := p.read(recordName)
		if err != nil {
			return nil, nil, fmt.Errorf("%s cannot be read: %w", recordName, err)
		}
		if json.Unmarshal(content, &listed) != nil {
			return nil, nil, stuckError{fmt.Errorf("%s, the list of files published before, is damaged: empty the folder, or choose another", recordName)}
		}
	}
	ours, foreign = record{}, map[string]bool{}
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

func compare(site Site, ours record, foreign map[string]bool) (changed []file, surplus []string, err error) {
	unwanted := maps.Clone(ours)
	var content bytes.Buffer
	for _, name := range site.Files() {
		if foreign[name] {
			return nil, nil, stuckError{fmt.Errorf("the folder already has a file named %s that Wallchart did not write, so nothing was changed: choose a folder of its own", name)}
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

func (r record) save(p place) error {
	content, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return replace(p, recordName, content)
}

func replace(p place, name string, content []byte) error {
	err := p.write(name+unfinished, content)
	if err == nil {
		err = p.rename(name+unfinished, name)
	}
	if err != nil {
		_ = p.remove(name + unfinished) // the next try reuses it if this fails too
		return fmt.Errorf("%s could not be written: %w", name, err)
	}
	return nil
}
