package sdktest

import (
	"context"
	"fmt"
	"go/token"
	"os"
	"sync"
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

// scan is the analysis of one directory, which goes on while the handlers run.
type scan struct {
	dir  string
	wait func() ([]driver.Finding, error)
}

func (s *suite) startScans(t *testing.T) (scans []scan) {
	var running sync.WaitGroup
	t.Cleanup(running.Wait) // One that -run left out is cancelled by then.
	for _, dir := range s.sources {
		result := sync.OnceValues(func() ([]driver.Finding, error) { return driver.CheckSource(t.Context(), dir, s.plugin) })
		running.Go(func() { _, _ = result() })
		scans = append(scans, scan{dir, result})
	}
	return scans
}

func (s *suite) checkSource(t *testing.T, scan scan) {
	t.Helper()
	findings, err := scan.wait()
	if err != nil {
		s.verdictOn(t, "").fail(ruleSource, "the source in %q could not be read: %v", scan.dir, err)
	}
	here, _ := os.Getwd()
	for _, f := range findings {
		at := f.Position
		at.Filename = driver.Relative(here, at.Filename)
		s.verdictOn(t, "").judge(ruleSource, f.Severity, fmt.Sprintf("%s: %s", at, f.Message), f.Rule)
	}
}
