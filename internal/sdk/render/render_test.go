package render_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/internal/turns"
	"github.com/rtakit/rta/sdk/view"
)

func written(t *testing.T, v view.View, format render.Format) string {
	t.Helper()
	var out strings.Builder
	if err := render.Write(&out, v, render.Options{Format: format}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func yard() view.View {
	return &view.Sections{Items: []view.Section{
		{Title: "Yard", View: &view.KeyValue{Pairs: []view.Pair{{Key: "notes", Value: "one\r\ntwo"}, {Key: "pin", Value: "1234"}}, Redacted: []string{"pin"}}},
		{ID: "hives", View: view.Table{
			Columns: []view.Column{{Name: "hive"}, {Name: "kg", Kind: view.KindNumber}, {Name: "note"}},
			Rows:    [][]string{{"日本語", "-7", "=1+1"}, {"b", "120", ""}}, Total: 5,
		}},
		{Title: "Queens", View: view.Tree{Roots: []view.Node{{Label: "a", Children: []view.Node{{Label: "b", Children: []view.Node{{Label: "c"}}}, {Label: "d", Detail: "old"}}}}}},
		{Title: "Scale", View: view.Errorf("hive.down", "no answer").WithHint("try later")},
	}}
}

func TestLayout(t *testing.T) {
	for format, want := range map[render.Format]string{
		render.Pretty: `Yard
notes  one
       two
pin    ••••••

hives
hive     kg  note
日本語   -7  =1+1
b       120
2 of 5

Queens
a
├── b
│   └── c
└── d  old

Scale
error: no answer (hive.down)
hint: try later
`,
		render.CSV: `Yard
key,value
notes,"one
two"
pin,••••••

hives
hive,kg,note
日本語,-7,'=1+1
b,120,

Queens
depth,label,detail
0,a,
1,b,
2,c,
1,d,old

Scale
code,message,hint
hive.down,no answer,try later
`,
	} {
		if diff := cmp.Diff(want, written(t, yard(), format)); diff != "" {
			t.Errorf("%s: %s", format, diff)
		}
	}
}

func TestYAMLQuotesWhatOlderParsersWouldConvert(t *testing.T) {
	v := view.Table{Rows: [][]string{{"hive", "no", "1:30", "007"}}, Total: 2}
	want := "type: table\ncolumns: []\nrows:\n  - - hive\n    - \"no\"\n    - \"1:30\"\n    - \"007\"\nrecords:\n  - {}\ntotal: 2\n"
	if diff := cmp.Diff(want, written(t, v, render.YAML)); diff != "" {
		t.Error(diff)
	}
}

func TestYAMLHoldsWhatJSONDoes(t *testing.T) {
	var fromJSON, fromYAML any
	v := view.Sections{Items: []view.Section{{View: yard()}, {View: view.Table{Rows: [][]string{nil, {""}}}}, {View: view.Refusef("a.b", "no")}}}
	// JSON is YAML too, and one parser gives both the same Go types.
	err := errors.Join(yaml.Unmarshal([]byte(written(t, v, render.JSON)), &fromJSON), yaml.Unmarshal([]byte(written(t, v, render.YAML)), &fromYAML))
	if diff := cmp.Diff(fromJSON, fromYAML); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestColorIsOptIn(t *testing.T) {
	var out strings.Builder
	if err := render.Write(&out, view.Errorf("", "no"), render.Options{Color: true}); err != nil || out.String() != "\x1b[1;31merror:\x1b[0m no\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestUnknownFormat(t *testing.T) {
	if err := render.Write(io.Discard, view.Text{}, render.Options{Format: "xml"}); err == nil || !strings.Contains(err.Error(), `"xml"`) {
		t.Errorf("got %v", err)
	}
}

func TestInert(t *testing.T) {
	const text = "a\x1b[2J\r\n\tb\r\u009b\u202e\U000e0041\xff é\ufffd👩\u200d💻"
	if got, want := render.Inert(text), `a\x1b[2J`+"\n\t"+`b\r\u009b\u202e\U000e0041\xff`+" é\ufffd👩\u200d💻"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := render.InertLine("a\n\tb"), `a\n\tb`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCSVCellsAreNeverFormulas(t *testing.T) {
	for cell, want := range map[string]string{
		"=A1": "'=A1", "+A1": "'+A1", "-2+3": "'-2+3", "@SUM(A1)": "'@SUM(A1)", "\t=A1": "'\t=A1", "＝A1": "'＝A1", "-Inf": "'-Inf",
		"-1.5e3": "-1.5e3", "-": "-", "a=b": "a=b",
	} {
		records, err := csv.NewReader(strings.NewReader(written(t, view.Table{Columns: []view.Column{{Name: cell}}, Rows: [][]string{{cell}}}, render.CSV))).ReadAll()
		if diff := cmp.Diff([][]string{{want}, {want}}, records); diff != "" || err != nil {
			t.Errorf("%q: %v %s", cell, err, diff)
		}
	}
}

func TestOneHugeCellDoesNotWidenTheRest(t *testing.T) {
	table := rows(1000)
	before := len(written(t, table, render.Pretty))
	table.Rows[0][0] = strings.Repeat("x", 10_000)
	if after := len(written(t, table, render.Pretty)); after > before+10_000 {
		t.Errorf("the output grew from %d to %d bytes", before, after)
	}
}

// FuzzWrite puts a text everywhere. No format lets it act, and JSON and YAML lose none of it.
func FuzzWrite(f *testing.F) {
	for _, text := range []string{"", "\x1b]0;x\a", "a\u202eb\u2066", "\u009b\u0085\x7f\u2028", "\U000e0041", "a: b #c", "a\n b ", "null", "~", "2027-01-02", "a\xff", "a\ufeff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v := view.Map(yard(), func(string) string { return text })
		for _, format := range render.Formats() {
			out := written(t, v, format)
			if !utf8.ValidString(out) || strings.ContainsFunc(out, acts) {
				t.Errorf("%s lets %+q through", format, out)
			}
		}
		var want, fromJSON, fromYAML struct{ Body string }
		data, _ := json.Marshal(struct{ Body string }{text})
		errs := []error{
			json.Unmarshal(data, &want),
			json.Unmarshal([]byte(written(t, view.Text{Body: text}, render.JSON)), &fromJSON),
			yaml.Unmarshal([]byte(written(t, view.Text{Body: text}, render.YAML)), &fromYAML),
		}
		if fromJSON != want || fromYAML != want {
			t.Errorf("%+q reads back as %+q and %+q: %v", want, fromJSON, fromYAML, errs)
		}
	})
}

func acts(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r>>7 == 0xE0000>>7
}

func rows(n int) view.Table {
	table := view.Table{Columns: []view.Column{{Name: "name"}, {Name: "size", Kind: view.KindBytes}, {Name: "note"}}}
	for i := range n {
		table.Rows = append(table.Rows, []string{fmt.Sprint("yard/north/hive-", i), fmt.Sprint(i * 37), strings.Repeat("queen seen, ", 6)})
	}
	return table
}

// BenchmarkWrite writes a 5 MB table. Each format is reported as a multiple of encoding/json on the same rows.
func BenchmarkWrite(b *testing.B) {
	table := rows(50_000)
	for _, format := range render.Formats() {
		b.Run(string(format), func(b *testing.B) {
			turns.Race(b, map[string]turns.Contender{
				"marshal": turns.Timed(func() { _ = json.NewEncoder(io.Discard).Encode(table.Rows) }),
				"write": turns.Timed(func() {
					if err := render.Write(io.Discard, table, render.Options{Format: format}); err != nil {
						b.Fatal(err)
					}
				}),
			}).Report("write", "write/marshal")
		})
	}
}
