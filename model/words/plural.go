package words

// Plural returns "round" for one and "rounds" for any other number.
func Plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}
