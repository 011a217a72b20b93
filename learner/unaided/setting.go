package unaided

// A setting counts the symbols on the left and on the right of something.
type setting struct {
	sides [2][maxSymbols]float64
	total float64
}

func (s *setting) add(left, right uint8) {
	s.sides[0][left]++
	s.sides[1][right]++
	s.total++
}

// freedom is the chance that two occurrences differ in their left neighbours, times the same for
// the right. The edge and the rare words differ even from themselves.
func (s *setting) freedom() float64 {
	freedom := 1.0
	for _, side := range s.sides {
		same := 0.0
		for _, n := range side[rare+1:] {
			same += n * n // whole numbers, so exact on any platform
		}
		freedom *= 1 - same/(s.total*s.total)
	}
	return freedom
}

// overlap is the share of neighbours that two settings have in common, on the side where it is less.
func (s *setting) overlap(other *setting) float64 {
	var common [2]float64
	for side := range common {
		for i, n := range s.sides[side] {
			common[side] += min(n*other.total, other.sides[side][i]*s.total)
		}
	}
	return min(common[0], common[1]) / max(1, s.total*other.total)
}

// ending is how often the sentence ends there.
func (s *setting) ending() float64 { return s.sides[1][edge] / s.total }
