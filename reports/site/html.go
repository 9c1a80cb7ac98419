package site

import (
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"strings"

	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/public"
)

//go:embed web
var webFiles embed.FS

var webTemplates = template.Must(template.ParseFS(webFiles, "web/*.html"))

func webFile(name string) []byte {
	content, _ := webFiles.ReadFile("web/" + name) // every name is a constant
	return content
}

// findScript returns the script that finds a name, with the spellings that it folds by.
func findScript() []byte {
	spellings, _ := json.Marshal(words.Spellings) // it holds only text
	return fmt.Appendf(nil, "\"use strict\";\nconst spellings = %s;\n%s", spellings, webFile("find.js"))
}

// webTable is a Table with its rows already set as HTML: an event has hundreds of
// thousands of cells, too many to take through the template one at a time.
type webTable struct {
	Title, Subtitle string
	Caution         bool
	// Class picks a table's own styles.
	Class string
	Rows  template.HTML
	Notes []string
}

var (
	alignClasses = map[reports.Align]string{reports.Right: "r", reports.Centre: "c"}
	markClasses  = map[reports.Mark]string{
		reports.Won: "won", reports.Rose: "rose", reports.Fell: "fell", reports.PrizePlace: "prize",
	}
)

func classAttribute(classes ...string) string {
	class := words.Join(" ", classes...)
	return words.When(class != "", ` class="`+class+`"`)
}

// toHTML sets a table as HTML. Names lead to the players' games.
func (s *Site) toHTML(t reports.Table, class string) *webTable {
	return linkedTable(t, class, toPlayers(t, s.playerLink))
}

// cellLinks returns the address that a row's cell of some role leads to, or nothing.
type cellLinks func(row int, role reports.Role) string

// toPlayers links the names in a table.
func toPlayers(t reports.Table, link func(public.PlayerID) string) cellLinks {
	return func(i int, role reports.Role) string {
		switch row := &t.Rows[i]; {
		case role == reports.NameRole && row.Player != 0:
			return link(row.Player)
		case role == reports.OpponentRole && row.Opponent != 0:
			return link(row.Opponent)
		}
		return ""
	}
}

// linkedTable sets a table as HTML, escaping every text.
func linkedTable(t reports.Table, class string, link cellLinks) *webTable {
	if len(t.Rows) == 0 {
		return &webTable{Title: t.Title, Subtitle: t.Subtitle, Notes: t.Notes}
	}
	escape := template.HTMLEscapeString
	const usualCell = 64
	var out strings.Builder
	out.Grow(usualCell * (len(t.Rows) + 1) * len(t.Columns))
	put := func(texts ...string) {
		for _, text := range texts {
			out.WriteString(text)
		}
	}
	classes, attributes := make([]string, len(t.Columns)), make([]string, len(t.Columns))
	put("<thead><tr>")
	for i, c := range t.Columns {
		// A phone has no room for most minor columns.
		spare := c.Minor && c.Role != reports.GroupMoveRole && c.Role != reports.WonForRole &&
			(c.Role != reports.MoveRole || t.Column(reports.GroupMoveRole) >= 0)
		classes[i] = words.Join(" ", alignClasses[c.Align], words.When(c.Wide, "w"), words.When(c.Minor, "m"), words.When(spare, "x"))
		attributes[i] = classAttribute(classes[i])
		put("<th", attributes[i], ">", escape(words.When(c.Role != reports.MoveRole, c.Title)), "</th>")
	}
	put("</tr></thead><tbody>\n")
	for r, row := range t.Rows {
		put("<tr>")
		if row.Cells == nil {
			fmt.Fprintf(&out, `<th colspan="%d">%s</th>`, len(t.Columns), escape(row.Heading))
		}
		for i, cell := range row.Cells {
			text, attribute := escape(cell.Text), attributes[i]
			if cell.Mark != 0 {
				attribute = classAttribute(classes[i], markClasses[cell.Mark])
			}
			address := link(r, t.Columns[i].Role)
			bold, linked := cell.Strong && text != "", address != "" && text != ""
			put("<td", attribute, ">")
			if linked {
				put(`<a href="`, address, `">`)
			}
			put(words.When(bold, "<b>"), text, words.When(bold, "</b>"), words.When(linked, "</a>"))
			if cell.Detail != "" {
				put("<small>", escape(cell.Detail), "</small>")
			}
			put("</td>")
		}
		put("</tr>\n")
	}
	put("</tbody>")
	return &webTable{
		Title: t.Title, Subtitle: t.Subtitle, Caution: t.Caution, Notes: t.Notes,
		Class: class, Rows: template.HTML(out.String()),
	}
}

type siteLink struct {
	Text, Detail, To string
	Here             bool
}

// siteLinks set themselves as HTML, since a site has thousands of pages that each have many.
type siteLinks []siteLink

// Row sets the links side by side.
func (links siteLinks) Row() template.HTML { return links.between("", "") }

// List sets the links as the items of a list.
func (links siteLinks) List() template.HTML { return links.between("<li>", "</li>\n") }

func (links siteLinks) between(before, after string) template.HTML {
	escape := template.HTMLEscapeString
	var out strings.Builder
	for _, l := range links {
		out.WriteString(before + `<a href="` + l.To + `"` + words.When(l.Here, ` aria-current="page"`) + ">" + escape(l.Text) +
			words.When(l.Detail != "", " <small>"+escape(l.Detail)+"</small>") + "</a>" + after)
	}
	return template.HTML(out.String())
}

// webLevel is a level of a knock-out, with its bouts set as HTML.
type webLevel struct {
	public.Level
	Boxes template.HTML
}

type webBracket struct {
	Subtitle string
	Levels   []webLevel
	Third    *webLevel
}

func (s *Site) bracketOf(b public.Bracket) *webBracket {
	web := &webBracket{Subtitle: b.Subtitle}
	for _, level := range b.Levels {
		web.Levels = append(web.Levels, s.levelOf(level))
	}
	if b.Third != nil {
		web.Third = new(s.levelOf(*b.Third))
	}
	return web
}

func (s *Site) levelOf(level public.Level) webLevel {
	escape := template.HTMLEscapeString
	var out strings.Builder
	for _, bout := range level.Bouts {
		out.WriteString(`<div class="slot"><div class="bout">`)
		for _, side := range bout.Sides {
			name := "<i>" + escape(side.Name) + "</i>"
			if side.Player != 0 {
				name = fmt.Sprintf(`<small>%s</small><a href="%s">%s</a>`,
					words.UnlessZero(side.Seed), s.playerLink(side.Player), escape(side.Name))
			}
			fmt.Fprintf(&out, "<p%s>%s<span>%s</span></p>",
				classAttribute(words.When(side.Won, "won"), words.When(side.Lost, "lost")), name, escape(side.Score))
		}
		out.WriteString(words.When(bout.Note != "", "<small>"+escape(bout.Note)+"</small>") + "</div></div>\n")
	}
	return webLevel{level, template.HTML(out.String())}
}
