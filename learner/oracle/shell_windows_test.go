package oracle

import (
	"strings"
	"testing"
)

func TestShellKeepsQuotes(t *testing.T) {
	out, err := shell(`echo "a b" "c"`).Output()
	if got := strings.TrimSpace(string(out)); got != `"a b" "c"` {
		t.Errorf("got %s, %v", got, err)
	}
}
