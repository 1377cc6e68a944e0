package catalog_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/sdk/plugin"
)

var errBroken = errors.New("broken")

func sample(loads *int) *catalog.Catalog {
	notes := plugin.Plugin{Name: "note", Capabilities: []plugin.Capability{
		{ID: "note.add", Summary: "Put one on the list"},
		{ID: "note.list", Summary: "Show what is pending", Keywords: []string{"todo"}},
		{ID: "note.mark-done", Summary: "Close one (für immer)"},
	}}
	return catalog.New(map[string]catalog.Loader{
		"broken": func() (*catalog.Plugin, error) { return nil, errBroken },
		"note":   func() (*catalog.Plugin, error) { *loads++; return &catalog.Plugin{Plugin: notes}, nil },
	})
}

func TestSearch(t *testing.T) {
	c := sample(new(int))
	for query, want := range map[string]string{
		"":          "note.add note.list note.mark-done",
		"TODO":      "note.list",
		"list":      "note.list note.add",
		"note.li":   "note.list note.add",
		"done":      "note.mark-done",
		"one close": "note.mark-done",
		"fü":        "note.mark-done",
		"ending":    "",
	} {
		var got []string
		for _, e := range c.Search(query) {
			got = append(got, e.ID)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("Search(%q) = %q, want %q", query, got, want)
		}
	}
}

func TestLookupLoadsOnePluginOnce(t *testing.T) {
	loads := 0
	c := sample(&loads)
	if _, err := c.Lookup("broken.get"); !errors.Is(err, errBroken) || loads != 0 {
		t.Errorf("got %v after %d loads of another plugin", err, loads)
	}
	for id, want := range map[string]error{"note.add": nil, "note.nope": catalog.ErrUnknown, "note": catalog.ErrUnknown, "x.y": catalog.ErrUnknown} {
		if _, err := c.Lookup(id); !errors.Is(err, want) {
			t.Errorf("Lookup(%q) = %v, want %v", id, err, want)
		}
	}
	if loads != 1 {
		t.Errorf("loaded %d times", loads)
	}
}
