package render_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

func TestQuantitiesAreRewordedForPeopleOnly(t *testing.T) {
	for kind, cells := range map[view.ColumnKind]map[string]string{
		view.KindBytes: {
			"0": "0 B", "1023": "1023 B", "1536": "1.5 KiB", "1048575": "1.0 MiB", "18446744073709551615": "16.0 EiB", "12 MB": "12 MB", "-": "-",
		},
		view.KindDuration: {
			"1h0m0s": "1h", "50h0m5s": "2d2h5s", "1.234567891s": "1.23s", "12.3456ms": "12.3ms", "59.999s": "1m", "90.4s": "1m30s", "0s": "0s", "300": "300",
		},
		view.KindNumber: {"1536": "1536"},
	} {
		for cell, want := range cells {
			table := view.Table{Columns: []view.Column{{Name: "n", Kind: kind}}, Rows: [][]string{{cell}}}
			if _, got, _ := strings.Cut(written(t, table, render.Pretty), "\n"); strings.TrimSpace(got) != want {
				t.Errorf("%s %q: got %q, want %q", kind, cell, got, want)
			}
			if got := written(t, table, render.CSV); got != "n\n"+cell+"\n" {
				t.Errorf("%s %q in CSV: got %q", kind, cell, got)
			}
		}
	}
}

func TestRecordsLoseNoCellAndShowNoSecret(t *testing.T) {
	table := view.Table{
		Columns: []view.Column{{Name: "id"}, {Name: "id"}, {Name: "id 2"}, {Name: "<pin>"}}, Redacted: []string{"<pin>"},
		Rows: [][]string{{"1", "2", "3", "7731"}, {"4"}},
	}
	got := written(t, view.Sections{Items: []view.Section{{View: table}}}, render.JSON)
	if want := `"records":[{"id":"1","id 2":"2","id 2 2":"3","<pin>":"••••••"},{"id":"4"}]`; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

// A batch of the encoder's may end at any value.
func TestALongDocumentIsWholeInYAML(t *testing.T) {
	for lead := range 8 {
		v := view.Sections{Items: []view.Section{{View: view.KeyValue{Pairs: make([]view.Pair, lead)}}, {View: rows(700 + lead)}, {View: yard()}}}
		var fromJSON, fromYAML any
		err := errors.Join(yaml.Unmarshal([]byte(written(t, v, render.JSON)), &fromJSON), yaml.Unmarshal([]byte(written(t, v, render.YAML)), &fromYAML))
		if err != nil || !reflect.DeepEqual(fromJSON, fromYAML) {
			t.Errorf("after %d pairs: they differ (%v)", lead, err)
		}
	}
}
