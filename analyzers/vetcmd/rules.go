package vetcmd

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/analyzers/internal/report/output"
	"github.com/rtakit/rta/analyzers/ruledoc"
)

func (c *command) rules(_ context.Context, args []string) (failed bool, err error) {
	if len(args) > 0 {
		return false, errors.New("rules takes no argument: for one rule or analyzer, run 'rtavet explain'")
	}
	_, err = io.WriteString(c.stdout, ruledoc.List(ruledoc.All()))
	return false, err
}

func (c *command) explain(_ context.Context, args []string) (failed bool, err error) {
	if len(args) != 1 {
		return false, errors.New("explain takes one rule or analyzer: 'rtavet rules' lists them")
	}
	page, err := explanation(args[0])
	if err == nil {
		_, err = io.WriteString(c.stdout, page)
	}
	return false, err
}

// explanation returns a rule's page, or an analyzer's help and its rules.
func explanation(name string) (string, error) {
	rules, err := ruledoc.Find(name)
	if err != nil {
		return "", err
	}
	suite := analyzers.Suite()
	if i := slices.IndexFunc(suite, func(a *analysis.Analyzer) bool { return a.Name == name }); i >= 0 {
		return name + ": " + strings.TrimSpace(suite[i].Doc) + "\n\n" + ruledoc.List(rules), nil
	}
	return rules[0].Text(), nil
}

// ruleHelp returns the pages that a SARIF log carries.
func ruleHelp() (help []output.Rule) {
	for _, r := range ruledoc.All() {
		help = append(help, output.Rule{ID: r.ID, Severity: r.Severity, Summary: r.Summary, Why: r.Why, Text: r.Text(), Markdown: r.Markdown()})
	}
	return help
}
