package site

import (
	"bufio"
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"

	"wallchart/reports/public"
)

func anchorOf(name string) string { return strings.TrimSuffix(name, ".html") }

// singleFile is what the template single.html takes.
type singleFile struct {
	Name, ScriptHash string
	Style            template.CSS
	Script           template.JS
	// Pages yields each page with its anchor.
	Pages func(yield func(string, sitePage) bool)
}

// WriteOneFile writes a view's whole site as one page that needs no other file. Its styles show a part at a
// time, and its script only finds names.
func WriteOneFile(w io.Writer, v *public.View) error {
	s, script := New(v, oneFile), findScript()
	hash := sha256.Sum256(script)
	file := singleFile{
		Name: v.Name, Style: template.CSS(webFile(styleFile)),
		Script: template.JS(script), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	file.Pages = func(yield func(string, sitePage) bool) {
		// The front page comes last, so that a style can hide it while another is chosen.
		for _, name := range append(slices.DeleteFunc(s.Files(), func(name string) bool { return name == frontPage }), frontPage) {
			if page := s.pageNamed(name); page != nil && !yield(anchorOf(name), page()) {
				return
			}
		}
	}
	buffered := bufio.NewWriter(w)
	if err := webTemplates.ExecuteTemplate(buffered, "single.html", file); err != nil {
		return err
	}
	return buffered.Flush()
}
