package reports

import (
	"fmt"
	"html/template"
	"strings"

	"wallchart/model"
)

// webTable is a Table with its rows already set as HTML: an event has hundreds of
// thousands of cells, too many to take through the template one at a time.
type webTable struct {
	Anchor, Title, Subtitle string
	// Aside stands beside the title of a table that is folded away, unless Open.
	Aside string
	Open  bool
	Rows  template.HTML
	Notes []string
}

func playerAnchor(id model.PlayerID) string { return "p" + number(int(id)) }

// links says whose card a cell leads to, or 0.
type links func(row, column int) model.PlayerID

func linkRows(t *Table, names int) links {
	return func(row, column int) model.PlayerID {
		if column != names {
			return 0
		}
		return t.Rows[row].Player
	}
}

var alignClasses = map[Align]string{Right: "r", Centre: "c"}

// onWeb sets the table as HTML. Every text goes through the escaper.
func (t *Table) onWeb(link links) *webTable {
	escape := template.HTMLEscapeString
	var out strings.Builder
	classes := make([]string, len(t.Columns))
	out.WriteString("<thead><tr>")
	for i, c := range t.Columns {
		// A phone has no room for most minor columns.
		spare := c.Minor && c.Title != groupMoveTitle && (c.Title != moveTitle || t.column(groupMoveTitle) >= 0)
		if class := joined(" ", alignClasses[c.Align], when(c.Wide, "w"), when(c.Minor, "m"), when(spare, "x")); class != "" {
			classes[i] = ` class="` + class + `"`
		}
		fmt.Fprintf(&out, "<th%s>%s</th>", classes[i], escape(c.Title))
	}
	out.WriteString("</tr></thead><tbody>\n")
	for r, row := range t.Rows {
		out.WriteString("<tr>")
		if row.Cells == nil {
			fmt.Fprintf(&out, `<th colspan="%d">%s</th>`, len(t.Columns), escape(row.Heading))
		}
		for i, cell := range row.Cells {
			text := escape(cell.Text)
			if cell.Strong && text != "" {
				text = "<b>" + text + "</b>"
			}
			if link != nil && link(r, i) != 0 {
				text = `<a href="#` + playerAnchor(link(r, i)) + `">` + text + "</a>"
			}
			out.WriteString("<td" + classes[i] + ">" + text + when(cell.Detail != "", "<small>"+escape(cell.Detail)+"</small>") + "</td>")
		}
		out.WriteString("</tr>\n")
	}
	out.WriteString("</tbody>")
	return &webTable{Title: t.Title, Subtitle: t.Subtitle, Notes: t.Notes, Rows: template.HTML(out.String())}
}
