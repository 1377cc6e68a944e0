package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest"
)

func TestConformance(t *testing.T) {
	inputs := func(dir string) map[string]map[string]any {
		if err := os.WriteFile(filepath.Join(dir, "north.log"), []byte("2 l of syrup\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		return map[string]map[string]any{
			"hive.show": {"hive": "north", "book": dir},
			"hive.feed": {"hive": "north", "book": dir},
		}
	}
	sdktest.Check(t, Plugin(), sdktest.WithInputs(inputs), sdktest.WithSource("."))
}

func FuzzInputs(f *testing.F) { sdktest.Fuzz(f, Plugin()) }

func TestAFeedingIsShown(t *testing.T) {
	inputs := map[string]any{"hive": "north", "book": t.TempDir()}
	if _, failure := sdktest.Run(t, Plugin(), "hive.feed", inputs); failure != nil {
		t.Fatal(failure)
	}
	log, _ := sdktest.Run(t, Plugin(), "hive.show", inputs, sdktest.On(plugin.SurfaceMCP))
	sdktest.Golden(t, "testdata/show.json", log)
}

func TestUnitsAreMetric(t *testing.T) {
	sentences, err := sdktest.Sentences(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range sentences {
		if strings.Contains(s.Text, "gallon") {
			t.Errorf("%s: %q is not metric", s.Pos, s.Text)
		}
	}
}
