package reports

import (
	"slices"
)

// Plot is a line through two or more evenly spaced values. The window and the web pages each draw it.
type Plot struct {
	Title  string
	Points []Point
}

// Point is one value of a Plot.
type Point struct {
	Value int
	Label string
}

// Lines returns the round values to rule lines at, from the lowest: between two and five, which span the points.
func (p Plot) Lines() (lines []int) {
	byValue := func(a, b Point) int { return a.Value - b.Value }
	lowest, highest := slices.MinFunc(p.Points, byValue).Value, slices.MaxFunc(p.Points, byValue).Value
	for _, step := range []int{5, 10, 20, 50, 100, 200, 500, 1000, 5000} {
		lines = []int{lowest - (lowest%step+step)%step}
		for len(lines) < 2 || lines[len(lines)-1] < highest {
			lines = append(lines, lines[len(lines)-1]+step)
		}
		if len(lines) <= 5 {
			break
		}
	}
	return lines
}

// Labelled returns the indexes of the points to label if there is room for so many, the last always among them.
func (p Plot) Labelled(room int) (indexes []int) {
	every := max(1, (len(p.Points)-2+max(1, room-1))/max(1, room-1))
	for i := len(p.Points) - 1; i >= 0; i -= every {
		indexes = append(indexes, i)
	}
	return indexes
}
