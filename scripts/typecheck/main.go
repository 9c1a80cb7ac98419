// Typecheck checks this module's Go source as it is built for other systems,
// window and tests included. It compiles nothing, so it needs no C compiler, and
// takes anything from C on trust. Usage: typecheck GOOS/GOARCH...
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	var problems []error
	for _, target := range os.Args[1:] {
		system, arch, _ := strings.Cut(target, "/")
		c := checker{system: system, arch: arch, files: token.NewFileSet()}
		// The real window, and then the tests, which run without it.
		if err := errors.Join(c.check("."), c.check("-tags=ci", "-test", "./...")); err != nil {
			problems = append(problems, fmt.Errorf("for %s:\n%w", target, err))
		}
	}
	if err := errors.Join(problems...); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A listed is a package as go list gives it.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

type checker struct {
	system, arch string
	files        *token.FileSet
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

func (c checker) check(arguments ...string) error {
	list := exec.Command("go", append([]string{"list", "-deps", "-json"}, arguments...)...)
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+c.system, "GOARCH="+c.arch, "CGO_ENABLED=1"), os.Stderr
	output, err := list.Output()
	if err != nil {
		return err
	}
	var problems []error
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for packages := json.NewDecoder(bytes.NewReader(output)); packages.More(); {
		var p listed
		if err := packages.Decode(&p); err != nil {
			return err
		}
		if p.ImportPath == "unsafe" || strings.HasSuffix(p.ImportPath, ".test") {
			continue
		}
		files, err := c.parse(p)
		if err != nil {
			return err
		}
		config := types.Config{
			FakeImportC: true, IgnoreFuncBodies: !p.Module.Main, Sizes: types.SizesFor("gc", c.arch),
			Importer: importer(func(path string) (*types.Package, error) { return checked[cmp.Or(p.ImportMap[path], path)], nil }),
			Error: func(err error) {
				if p.Module.Main {
					problems = append(problems, err)
				}
			},
		}
		path, _, _ := strings.Cut(p.ImportPath, " ")
		checked[p.ImportPath], _ = config.Check(path, c.files, files, nil)
	}
	return errors.Join(problems...)
}

func (c checker) parse(p listed) (files []*ast.File, err error) {
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		file, err := parser.ParseFile(c.files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
