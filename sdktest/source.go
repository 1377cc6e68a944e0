package sdktest

import (
	"context"
	"fmt"
	"go/token"
	"os"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/sdktest/internal/process"
)

// Sentence is one text that a package's source spells out: a string literal
// with a space in it, or a sum that holds one.
type Sentence struct {
	Pos token.Position
	// Text has spelling.Placeholder for each operand that is not a constant.
	Text string
}

// Sentences returns the sentences that [WithSource] reads in dir, in source
// order, for a test to hold to a rule of its own.
func Sentences(dir string) ([]Sentence, error) {
	if process.IsCopy() { // The go command has no caches here, and the parent has the verdict.
		return nil, nil
	}
	found, err := driver.Sentences(context.Background(), dir)
	if err != nil {
		return nil, err
	}
	sentences := make([]Sentence, len(found))
	for i, s := range found {
		sentences[i] = Sentence(s)
	}
	return sentences, nil
}

func (s *suite) checkSource(t *testing.T, dir string) {
	t.Helper()
	findings, err := driver.CheckSource(t.Context(), dir, s.plugin)
	if err != nil {
		s.verdictOn(t, "").fail(ruleSource, "the source in %q could not be read: %v", dir, err)
	}
	here, _ := os.Getwd()
	for _, f := range findings {
		at := f.Position
		at.Filename = driver.Relative(here, at.Filename)
		s.verdictOn(t, "").judge(ruleSource, f.Severity, fmt.Sprintf("%s: %s", at, f.Message), f.Rule)
	}
}
