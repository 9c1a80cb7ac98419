package site

import (
	"embed"
	"fmt"
	"html/template"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
)

//go:embed web
var webFiles embed.FS

var webTemplates = template.Must(template.ParseFS(webFiles, "web/*.html"))

func webFile(name string) []byte {
	content, _ := webFiles.ReadFile("web/" + name) // every name is a constant
	return content
}

// webEvent is what the header and footer of every page show.
type webEvent struct{ Name, Place, Footer, Rules, Updated string }

func webEventOf(t *model.Tournament) webEvent {
	place := words.Dotted(t.Venue, reports.EventDates(t))
	return webEvent{Name: t.Name, Place: place, Footer: t.Stationery.Footer, Rules: reports.RulesLine(t)}
}

const updatedLayout = "2 January 2006, 15:04"

// webTable is a Table with its rows already set as HTML: an event has hundreds of
// thousands of cells, too many to take through the template one at a time.
type webTable struct {
	Anchor, Title, Subtitle string
	Caution                 bool
	// Class picks a table's own styles.
	Class string
	// Aside stands beside the title of a table that is folded away, unless Open.
	Aside string
	Open  bool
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

// toHTML sets a table as HTML, escaping every text. Unless link is nil, names lead to the players' games.
func toHTML(t reports.Table, class string, link func(model.PlayerID) string) *webTable {
	escape := template.HTMLEscapeString
	var out strings.Builder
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
	for _, row := range t.Rows {
		put("<tr>")
		if row.Cells == nil {
			fmt.Fprintf(&out, `<th colspan="%d">%s</th>`, len(t.Columns), escape(row.Heading))
		}
		for i, cell := range row.Cells {
			text, attribute := escape(cell.Text), attributes[i]
			if cell.Strong && text != "" {
				text = "<b>" + text + "</b>"
			}
			if cell.Mark != 0 {
				attribute = classAttribute(classes[i], markClasses[cell.Mark])
			}
			var id model.PlayerID
			switch t.Columns[i].Role {
			case reports.NameRole:
				id = row.Player
			case reports.OpponentRole:
				id = row.Opponent
			}
			if link != nil && text != "" && id != 0 {
				text = `<a href="` + escape(link(id)) + `">` + text + "</a>"
			}
			put("<td", attribute, ">", text)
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
