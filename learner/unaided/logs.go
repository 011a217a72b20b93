package unaided

import "math"

// A score is a logarithm in fixed point. Sums of integers are the same on every platform,
// so a shared session shows the same classes everywhere.
type score = int64

const nat = 1 << 10 // the score of a factor e

func logOf(x float64) score { return score(math.Round(nat * math.Log(x))) }

// logs lists the logarithms of base, base+1, … base+n.
func logs(base float64, n int) []score {
	table := make([]score, n+1)
	for i := range table {
		table[i] = logOf(base + float64(i))
	}
	return table
}

// logGammas lists log Γ(i/4) - log Γ(1), from i = 1 to n. Entry 0 is 0.
func logGammas(n int) []score {
	table := make([]score, max(n+1, 5))
	for i := 1; i < len(table); i++ {
		if i <= 4 {
			table[i] = logOf([...]float64{3.6256099, 1.7724539, 1.2254167, 1}[i-1])
		} else {
			table[i] = table[i-4] + logOf(float64(i-4)/4)
		}
	}
	return table
}
