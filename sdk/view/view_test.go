package view_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rtakit/rta/sdk/view"
)

func secretPairs() view.KeyValue {
	return view.KeyValue{Pairs: []view.Pair{{Key: "user", Value: "ada"}, {Key: "pin", Value: "s3cret"}}, Redacted: []string{"pin"}}
}

func page(views ...view.View) view.Sections {
	var s view.Sections
	for _, v := range views {
		s.Items = append(s.Items, view.Section{ID: "id", Title: "title", View: v})
	}
	return s
}

func TestJSON(t *testing.T) {
	for want, v := range map[string]view.View{
		`{"type":"text","body":""}`:                                                view.Text{},
		`{"type":"text","body":"<a> & b"}`:                                         view.Text{Body: "<a> & b"},
		`{"type":"keyvalue","pairs":[{"key":"a","value":"1"}]}`:                    view.KeyValue{Pairs: []view.Pair{{Key: "a", Value: "1"}}},
		`{"type":"table","columns":[],"rows":[]}`:                                  view.Table{},
		`{"type":"error","code":"a.b","message":"no 1","hint":"h","refusal":true}`: view.Refusef("a.b", "no %d", 1).WithHint("h"),

		`{"type":"table","columns":[{"name":"n","kind":"bytes"}],"rows":[["1"],[]],"total":7}`: view.Table{
			Columns: []view.Column{{Name: "n", Kind: view.KindBytes}}, Rows: [][]string{{"1"}, nil}, Total: 7,
		},
		`{"type":"sections","items":[{"id":"id","title":"title","view":{"type":"tree","roots":[{"label":"a","children":[{"label":"b","detail":"d"}]}]}}]}`: page(
			view.Tree{Roots: []view.Node{{Label: "a", Children: []view.Node{{Label: "b", Detail: "d"}}}}},
		),
	} {
		if got, err := view.Marshal(v); string(got) != want || err != nil {
			t.Errorf("got %s, %v\nwant %s", got, err, want)
		}
		back, err := view.Unmarshal([]byte(want))
		if diff := cmp.Diff(v, back, cmpopts.EquateEmpty()); diff != "" || err != nil {
			t.Errorf("%s: %v %s", want, err, diff)
		}
	}
}

func TestUnmarshalRefuses(t *testing.T) {
	deep := strings.Repeat(`{"label":"a","children":[`, view.MaxDepth+1) + strings.Repeat("]}", view.MaxDepth+1)
	for _, data := range []string{"", "null", `{"type":"chart"}`, `{"type":"sections","items":[{}]}`, `{"type":"table","rows":[[1]]}`, `{"type":"tree","roots":[` + deep + `]}`} {
		if v, err := view.Unmarshal([]byte(data)); err == nil {
			t.Errorf("Unmarshal(%.60s) = %v", data, v)
		}
	}
}

func TestRedactedValuesNeverLeave(t *testing.T) {
	type embedding struct{ view.KeyValue }
	pairs := secretPairs()
	table := view.Table{Columns: []view.Column{{Name: "user"}, {Name: "pin"}}, Rows: [][]string{{"ada", "s3cret"}, {"ada"}, {"ada", "x", "s3cret"}}, Redacted: []string{"pin"}}
	for _, v := range []view.View{pairs, &pairs, embedding{pairs}, table, &table, page(&table), new(page(page(&pairs)))} {
		data, _ := view.Marshal(v)
		mapped := view.Map(v, func(s string) string { return s + "!" })
		for _, got := range []string{string(data), fmt.Sprint(view.Masked(v)), fmt.Sprint(mapped)} {
			if strings.Contains(got, "s3cret") || !strings.Contains(got, view.Mask) || !strings.Contains(got, "ada") {
				t.Errorf("%T came out as %s", v, got)
			}
		}
	}
	if pairs.Pairs[1].Value != "s3cret" || table.Rows[0][1] != "s3cret" {
		t.Error("masking changed the handler's own data")
	}
}

func TestMapReachesEveryText(t *testing.T) {
	build := func(s string) view.View {
		return view.Sections{Items: []view.Section{
			{ID: s, Title: s, View: view.Text{Body: s}},
			{View: view.KeyValue{Pairs: []view.Pair{{Key: s, Value: s}}, Redacted: []string{s + s}}},
			{View: view.Table{Columns: []view.Column{{Name: s, Kind: view.ColumnKind(s)}}, Rows: [][]string{{s}}, Total: 2, Redacted: []string{s + s}}},
			{View: view.Tree{Roots: []view.Node{{Label: s, Children: []view.Node{{Detail: s}}}}}},
			{View: &view.Error{Code: s, Message: s, Hint: s, Refusal: true}},
		}}
	}
	if diff := cmp.Diff(build("A"), view.Map(build("a"), strings.ToUpper)); diff != "" {
		t.Error(diff)
	}
}

func TestResult(t *testing.T) {
	var none *view.Error
	text, refusal := view.Text{Body: "ok"}, view.Refusef("a.b", "no").WithHint("h")
	loop := &view.Sections{}
	loop.Items = []view.Section{{View: loop}, {View: loop}}
	for name, c := range map[string]struct {
		view, wantView view.View
		err            error
		wantErr        *view.Error
	}{
		"pointer":          {view: new(page(&text)), wantView: page(text)},
		"nil pointer":      {view: (*view.Table)(nil)},
		"nil *Error":       {view: text, err: none.WithHint("h"), wantView: text},
		"error as view":    {view: refusal, wantErr: refusal},
		"error beats view": {view: text, err: errors.New("no"), wantErr: &view.Error{Code: view.CodeFailed, Message: "no"}},
		"wrapped":          {err: fmt.Errorf("open: %w", refusal), wantErr: &view.Error{Code: "a.b", Message: "open: no", Hint: "h", Refusal: true}},
		"cycle":            {view: loop, wantErr: view.Errorf("core.result.toodeep", "the result nests more than 200 levels deep, or contains itself")},
	} {
		v, err := view.Result(c.view, c.err)
		if diff := cmp.Diff([]any{c.wantView, c.wantErr}, []any{v, err}); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestDepthLimit(t *testing.T) {
	var v view.View = view.Text{}
	for range view.MaxDepth {
		v = page(v)
	}
	if _, err := view.Marshal(v); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := view.Marshal(page(v)); err == nil {
		t.Error("over the limit: no error")
	}
}

func TestWalk(t *testing.T) {
	a, b := view.Text{Body: "a"}, view.Text{Body: "b"}
	whole := page(page(a), nil, b)
	if diff := cmp.Diff([]view.View{whole, page(a), a, b}, slices.Collect(view.Walk(&whole))); diff != "" {
		t.Error(diff)
	}
}
