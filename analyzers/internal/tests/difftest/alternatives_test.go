package difftest

import (
	"strings"
	"testing"
	"text/template"

	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
)

// alternatives is the part of the kit that has too many cases to write out. In each, only k39 or k299 leads on.
var alternatives = template.Must(template.New("").Parse(`-- kit/alternatives.go --
package kit

import ("fmt"; "strings")

type Backend interface{ Run(func()) }
{{range 39}}type idle{{.}} struct{}; func (idle{{.}}) Run(func()) {}
{{end}}type active struct{}; func (active) Run(do func()) { do() }

var Backends = map[string]Backend{ {{range 39}}"k{{.}}": idle{{.}}{}, {{end}}"k39": active{} }
var Table = []Backend{ {{range 39}}idle{{.}}{}, {{end}}active{} }

func Rank(pick string) int { switch pick { {{range 40}}case "k{{.}}": return {{.}}; {{end}} }; return 0 }
func AmongForty(pick string, do func()) func() { switch pick { {{range 39}}case "k{{.}}": return func() {}; {{end}} }; return do }
func AmongHundreds(pick string, do func()) func() { switch pick { {{range 299}}case "k{{.}}": return func() {}; {{end}}case "k299": return do }; return func() {} }

var rows = []struct{ name string; acts bool }{ {{range 299}}{"k{{.}}", false}, {{end}}{"k299", true} }
func SearchRows(pick string, do func()) { for _, row := range rows { if row.name == pick && row.acts { do() } } }

func Ladder(pick string) error {
	switch pick {
	case "k0": return nil
	case "k1": return &refusal{ErrBusy}
	{{range 40}}{{if gt . 1}}case "k{{.}}": return fmt.Errorf("fault {{.}}: %v", ErrNever)
	{{end}}{{end}}}
	return fmt.Errorf("%s: %w", pick, ErrBusy)
}

func Explain(err error) string {
	{{range 40}}if strings.Contains(err.Error(), "fault {{.}}") { return fmt.Sprint("try {{.}}: ", err) }
	{{end}}return "unexplained"
}
`))

func writeAlternatives(t *testing.T, dir string) {
	var archive strings.Builder
	if err := alternatives.Execute(&archive, nil); err != nil {
		t.Fatal(err)
	}
	testtree.Write(t, dir, archive.String())
}
