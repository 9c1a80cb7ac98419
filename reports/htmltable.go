package reports

import (
	"fmt"
	"html/template"
	"strings"

	"wallchart/model/words"
)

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

// links says where a cell leads, or nothing.
type links func(row, column int) string

var (
	alignClasses = map[Align]string{Right: "r", Centre: "c"}
	markClasses  = map[Mark]string{Won: "won", Rose: "rose", Fell: "fell", PrizePlace: "prize"}
)

func classAttribute(classes ...string) string {
	class := words.Join(" ", classes...)
	return when(class != "", ` class="`+class+`"`)
}

// onWeb sets the table as HTML. Every text goes through the escaper.
func (t *Table) onWeb(link links) *webTable {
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
		spare := c.Minor && c.role != groupMoveRole && c.role != wonForRole && (c.role != moveRole || t.column(groupMoveRole) >= 0)
		classes[i] = words.Join(" ", alignClasses[c.Align], when(c.Wide, "w"), when(c.Minor, "m"), when(spare, "x"))
		attributes[i] = classAttribute(classes[i])
		put("<th", attributes[i], ">", escape(when(c.role != moveRole, c.Title)), "</th>")
	}
	put("</tr></thead><tbody>\n")
	for r, row := range t.Rows {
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
			if link != nil && text != "" {
				if to := link(r, i); to != "" {
					text = `<a href="` + escape(to) + `">` + text + "</a>"
				}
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
	return &webTable{Title: t.Title, Subtitle: t.Subtitle, Caution: t.Caution, Notes: t.Notes, Rows: template.HTML(out.String())}
}
