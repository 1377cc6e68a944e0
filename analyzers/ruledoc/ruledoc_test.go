package ruledoc_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/analyzers/ruledoc"
)

var update = flag.Bool("update", false, "rewrite docs/rules.md")

func TestEveryRuleHasOnePage(t *testing.T) {
	var documented []string
	for _, r := range ruledoc.All() {
		documented = append(documented, r.ID)
		if !strings.HasSuffix(r.Summary, ".") || !strings.HasSuffix(r.Why, ".") || strings.Contains(r.Summary+r.Why, "\n") {
			t.Errorf("%s: the page should open with a line and a paragraph, each in whole sentences", r.ID)
		}
	}
	slices.Sort(documented)
	if diff := cmp.Diff(slices.Sorted(slices.Values(analyzers.Rules())), documented); diff != "" {
		t.Errorf("(-rules +pages):\n%s", diff)
	}
}

func TestFind(t *testing.T) {
	for name, want := range map[string]string{
		"spelling/flag": "spelling/flag",
		"sentences":     "sentences/flag sentences/command-line",
		"keyword":       `there is no rule or analyzer "keyword": try registration/keyword or wording/keyword`,
		"wording/bidi":  `there is no rule or analyzer "wording/bidi": try registration/bidi`,
		"spelling/":     `there is no rule or analyzer "spelling/": 'rtavet rules' lists them`,
		"":              `there is no rule or analyzer "": 'rtavet rules' lists them`,
	} {
		var got []string
		rules, err := ruledoc.Find(name)
		if err != nil {
			got = append(got, err.Error())
		}
		for _, r := range rules {
			got = append(got, r.ID)
		}
		if diff := cmp.Diff(want, strings.Join(got, " ")); diff != "" {
			t.Errorf("Find(%q) (-want +got):\n%s", name, diff)
		}
	}
}

func TestManualIsCurrent(t *testing.T) {
	const path = "../../docs/rules.md"
	if *update {
		if err := os.WriteFile(path, []byte(manual()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(testtree.Read(t, path), manual()); diff != "" {
		t.Errorf("docs/rules.md is stale; run this test with -update (-file +pages):\n%s", diff)
	}
}

func manual() string {
	var index, sections strings.Builder
	for _, a := range analyzers.Suite() {
		title, help, _ := strings.Cut(strings.TrimSpace(a.Doc), "\n\n")
		fmt.Fprintf(&index, "| [%s](#%[1]s) | %s |\n", a.Name, strings.ReplaceAll(title, "\n", " "))
		fmt.Fprintf(&sections, "\n## %s\n\n%s\n\n| Rule | Severity | Reported when |\n|---|---|---|\n", a.Name, help)
		rules, _ := ruledoc.Find(a.Name)
		for _, r := range rules {
			fmt.Fprintf(&sections, "| [%s](#%s) | %s | %s |\n", r.ID, strings.ReplaceAll(r.ID, "/", ""), r.Severity, r.Summary)
		}
		for _, r := range rules {
			fmt.Fprintf(&sections, "\n### %s\n\n%s", r.ID, r.Markdown())
		}
	}
	return preface + index.String() + sections.String()
}

const preface = `<!-- Generated from analyzers/ruledoc/pages by: go test ./analyzers/ruledoc -update -->

# Rules

An **error** is certain, and fails the run. A **note** is shown and fails nothing. A rule that depends on a value which cannot be evaluated stays silent.
` + "`rtavet rules` prints this list, and `rtavet explain <rule>` one entry." + `

Tests run every example as part of a plugin named hive. ` + "`list` is its capability `hive.list`, with the input `limit`, and `run` is a harmless handler.\nAn example that starts with `register` is part of an [MCP server](mcp-servers.md), where `count` is a harmless handler and `readOnly` sets `readOnlyHint`." + `

| Analyzer | Purpose |
|---|---|
`
