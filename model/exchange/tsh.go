package exchange

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/internal/tsh"
)

// tshFolderAt returns the folder that a path asks for: a config.tsh's, one that
// exists, or a name with no extension.
func tshFolderAt(path string) (folder string, ok bool) {
	if strings.EqualFold(filepath.Base(path), tsh.ConfigName) {
		return filepath.Dir(path), true
	}
	info, err := os.Stat(path)
	return path, filepath.Ext(path) == "" || err == nil && info.IsDir() && formats[text.Extension(path)].write == nil
}

// writeTshFolder makes the folder if need be. It replaces only what it wrote
// before, since a director's own configuration holds far more than it could write back.
func writeTshFolder(folder string, divisions []*model.Division) ([]Warning, error) {
	var n text.Notes
	files, err := tsh.Folder(divisions, &n)
	if err == nil {
		err = checkOwnFolder(folder, files)
	}
	if info, statErr := os.Stat(folder); err == nil && (statErr != nil || !info.IsDir()) {
		err = os.Mkdir(folder, 0o777)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write the tsh folder %s: %w", filepath.Base(folder), text.PlainFileError(err))
	}
	for _, f := range files {
		if err := WriteFile(filepath.Join(folder, f.Name), func(w io.Writer) error { _, err := w.Write(f.Content); return err }); err != nil {
			return nil, err
		}
	}
	return warningsOf(&n), nil
}

func checkOwnFolder(folder string, files []tsh.File) error {
	if path, found := tsh.FindInFolder(folder, tsh.ConfigName); found {
		if content, err := text.ReadFile(path); err != nil || !strings.HasPrefix(string(content), tsh.Signature) {
			return errors.New("it holds a config.tsh that Wallchart did not write: choose another folder")
		}
		return nil
	}
	for _, f := range files {
		if _, found := tsh.FindInFolder(folder, f.Name); found {
			return fmt.Errorf("it already holds %s: choose another folder", f.Name)
		}
	}
	return nil
}

func writeSubmission(w io.Writer, e export, n *text.Notes) error {
	content, err := tsh.Submission(e.divisions, n)
	if err == nil {
		_, err = w.Write(content)
	}
	return err
}
