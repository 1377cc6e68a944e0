package samples

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCompare(t *testing.T) {
	const source = `a() // expect: spelling "--x y" dryrun@p.rm
b() // note: safety/name // silent: inputs
c()
`
	bare, markers, err := takeMarkers("f.go", []byte(source))
	if err != nil || string(bare) != "a()\nb()\nc()\n" {
		t.Fatalf("got %q, %v", bare, err)
	}
	sample := Sample{Markers: markers}
	right := []Finding{
		{Kind: Error, Rule: "spelling/flag", File: "f.go", Line: 1, Text: "--x y"},
		{Kind: Error, Rule: "dryrun/mutation", File: "g.go", Line: 9, Capabilities: []string{"p.rm"}},
		{Kind: Note, Rule: "safety/name", File: "f.go", Line: 2},
		{Kind: Note, Rule: "wording/case", File: "f.go", Line: 3},
	}
	if problems := sample.Compare(right); problems != nil {
		t.Errorf("the right findings give %q", problems)
	}
	wrong := []Finding{
		{Kind: Error, Rule: "spelling/flag", File: "f.go", Line: 1, Text: "--x", Message: "short"},
		{Kind: Error, Rule: "dryrun/mutation", File: "g.go", Line: 9, Capabilities: []string{"p.rm", "p.list"}, Message: "wide"},
		{Kind: Note, Rule: "inputs/unread", File: "f.go", Line: 2, Message: "loud"},
	}
	want := []string{
		"missed: f.go:1: expect: spelling",
		"missed: f.go:2: note: safety/name",
		"should be silent: f.go:2: loud (inputs/unread)",
		"false error: f.go:1: short (spelling/flag)",
		"false error: g.go:9: wide (dryrun/mutation)",
	}
	if diff := cmp.Diff(want, sample.Compare(wrong)); diff != "" {
		t.Error(diff)
	}
}
