package fly

import (
	"fmt"
	"os"
	"testing"
)

func TestPasses(t *testing.T) {}

func TestPassesNot(t *testing.T) { t.Fatal("no") }

func TestSkips(t *testing.T) { t.Skip("no wind") }

func TestCases(t *testing.T) {
	t.Run("one", func(t *testing.T) {})
	t.Run("zero", func(t *testing.T) { t.Fatal("no") })
}

func TestGoodCases(t *testing.T) {
	t.Run("one", func(t *testing.T) {})
	t.Run("two", func(t *testing.T) {})
}

func TestSomeCasesSkip(t *testing.T) {
	t.Run("one", func(t *testing.T) {})
	t.Run("two", func(t *testing.T) { t.Skip("no wind") })
}

func TestAllCasesSkip(t *testing.T) {
	t.Run("group", func(t *testing.T) {
		t.Run("one", func(t *testing.T) { t.Skip("no wind") })
	})
}

func TestRetried(t *testing.T) {
	if _, err := os.Stat("tried"); err != nil {
		os.WriteFile("tried", nil, 0o600)
		t.Fatal(fmt.Sprint("the first try"))
	}
}
