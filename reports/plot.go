package reports

import (
	"math"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// Plot is some lines, each through two or more evenly spaced values. Paper and the web pages each draw it.
type Plot struct {
	Title, Subtitle string
	// Caution is as in a Table.
	Caution bool
	// Steps label the values, from left to right.
	Steps []string
	// Series are in order of importance.
	Series []Series
	// OfPlaces is set if the values are places, which have 1 at the top, and the steps are rounds.
	OfPlaces bool
	// field is how many places there are.
	field int
}

// Series is one line of a Plot, with a value for each step. One of places has a Player, a Name and a Record.
type Series struct {
	Player       model.PlayerID
	Name, Record string
	Values       []int
}

// Last returns the value that the line ends on.
func (s Series) Last() int { return s.Values[len(s.Values)-1] }

// add extends a plot of one line.
func (p *Plot) add(value int, step string) {
	if p.Series == nil {
		p.Series = make([]Series, 1)
	}
	p.Steps, p.Series[0].Values = append(p.Steps, step), append(p.Series[0].Values, value)
}

// Axis is the upright scale of a Plot.
type Axis struct {
	// Lines are the round values to rule and label, from the top.
	Lines []int
	// Knee, unless it is 0, is the place below which the scale closes up.
	Knee        int
	top, bottom int
}

// The leaders of a large field come from far down it. The places down to knee keep so much of the height.
const knee, aboveKnee = 10, 0.58

// Axis returns a scale that spans every value.
func (p Plot) Axis() Axis {
	lowest, highest := math.MaxInt, math.MinInt
	for _, s := range p.Series {
		lowest, highest = min(lowest, slices.Min(s.Values)), max(highest, slices.Max(s.Values))
	}
	switch {
	case !p.OfPlaces:
		lines := roundValues(lowest, highest, 5)
		slices.Reverse(lines)
		return Axis{Lines: lines, top: lines[0], bottom: lines[len(lines)-1]}
	case highest <= 2*knee:
		a := Axis{top: 1, bottom: max(highest, 2, min(4, p.field))}
		for place := 1; place <= a.bottom; place++ {
			a.Lines = append(a.Lines, place)
		}
		return a
	case len(p.Series) == 1:
		lines := slices.DeleteFunc(roundValues(0, highest, 8)[1:], func(place int) bool { return 10*place > 9*highest })
		return Axis{Lines: slices.Concat([]int{1}, lines, []int{highest}), top: 1, bottom: highest}
	}
	lines := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, knee, 20, 50, 100, 200, 500, 1000}
	lines = slices.DeleteFunc(lines, func(place int) bool { return place > knee && 3*place > 2*highest })
	return Axis{Lines: append(lines, highest), Knee: knee, top: 1, bottom: highest}
}

// roundValues returns from two to most evenly spaced values that span a range.
func roundValues(lowest, highest, most int) (values []int) {
	for _, step := range []int{5, 10, 20, 50, 100, 200, 500, 1000, 5000} {
		values = []int{lowest - (lowest%step+step)%step}
		for len(values) < 2 || values[len(values)-1] < highest {
			values = append(values, values[len(values)-1]+step)
		}
		if len(values) <= most {
			break
		}
	}
	return values
}

// Depth returns how far down the plot a value is, from 0 to 1.
func (a Axis) Depth(value int) float64 {
	switch {
	case a.Knee == 0:
		return float64(value-a.top) / float64(a.bottom-a.top)
	case value <= a.Knee:
		return aboveKnee * float64(value-a.top) / float64(a.Knee-a.top)
	}
	return aboveKnee + (1-aboveKnee)*math.Log(float64(value)/float64(a.Knee))/math.Log(float64(a.bottom)/float64(a.Knee))
}

// Note explains a scale that closes up.
func (a Axis) Note() string {
	return words.When(a.Knee > 0, "The shaded part, below "+words.Ordinal(a.Knee)+" place, is drawn smaller.")
}

// Depths returns the Depth of each value of each line. Lines that share a place are set a little apart, so that
// none hides another.
func (p Plot) Depths(a Axis) [][]float64 {
	const apart = 0.014
	depths := make([][]float64, len(p.Series))
	for i, s := range p.Series {
		for step, value := range s.Values {
			before, all := 0.0, 0.0
			for k, other := range p.Series {
				if k == i {
					before = all
				}
				if other.Values[step] == value {
					all++
				}
			}
			depths[i] = append(depths[i], a.Depth(value)+apart*(before-(all-1)/2))
		}
	}
	return depths
}

// NameDepths returns how far down to name each line, beside its end but at least gap below the name before.
func (p Plot) NameDepths(a Axis, gap float64) []float64 {
	depths := make([]float64, len(p.Series))
	for i, s := range p.Series {
		if depths[i] = a.Depth(s.Last()); i > 0 {
			depths[i] = max(depths[i], depths[i-1]+gap)
		}
	}
	for i := range depths {
		depths[i] = min(depths[i], 1-gap*float64(len(depths)-1-i))
	}
	return depths
}

// Spaced returns the indexes of the steps to label or mark if there is room for so many, the last always among them.
func (p Plot) Spaced(room int) (indexes []int) {
	every := max(1, (len(p.Steps)-2+max(1, room-1))/max(1, room-1))
	for i := len(p.Steps) - 1; i >= 0; i -= every {
		indexes = append(indexes, i)
	}
	return indexes
}

// Look tells one line from the others with no help from colour.
type Look struct {
	// Marker is a figure about the size of a circle of radius 1, with y downwards.
	Marker         [][2]float64
	Hollow, Dashed bool
	// Weight is 1 for the thinnest line.
	Weight float64
}

// IsRound reports whether the Marker stands for a circle.
func (l Look) IsRound() bool { return len(l.Marker) == circleSides }

const circleSides = 16

// Looks has one for each line of a Plot.
var Looks = [...]Look{
	{Marker: polygon(circleSides, 1.1, 0), Weight: 2.8}, {Marker: polygon(4, 1.25, 0.5), Weight: 1.7},
	{Marker: polygon(3, 1.45, 0), Weight: 1.7, Dashed: true}, {Marker: polygon(4, 1.3, 0), Weight: 1, Hollow: true},
	{Marker: polygon(circleSides, 0.95, 0), Weight: 1, Hollow: true, Dashed: true}, {Marker: polygon(3, 1.3, 0.5), Weight: 1, Hollow: true},
}

// MostMarkers is how many markers each of several lines has room for.
const MostMarkers = 16

// polygon has a corner at the top, unless it is turned by part of a side.
func polygon(sides int, radius, turn float64) (corners [][2]float64) {
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + turn) / float64(sides))
		corners = append(corners, [2]float64{radius * sin, -radius * cos})
	}
	return corners
}
