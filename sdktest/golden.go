package sdktest

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest/internal/process"
)

var update = flag.Bool("sdktest.update", false, "rewrite the golden files of sdktest.Golden")

// Golden compares a view, or a *view.Error, with the one that a file holds as JSON.
// With the flag -sdktest.update it writes the file instead. Redacted values are masked in both.
func Golden(t testing.TB, file string, got view.View) {
	t.Helper()
	if process.IsCopy() { // The real test has the verdict, and the file.
		return
	}
	if len(slices.Collect(view.Walk(got))) == 0 {
		t.Fatalf("there is no view to compare with %s: the call may have ended in an error", file)
	}
	if *update {
		if err := writeGolden(file, got); err != nil {
			t.Fatal(err)
		}
	}
	want, err := readGolden(file)
	if err != nil {
		t.Fatalf("%s holds no view: %v: go test -sdktest.update writes it", file, err)
	}
	if diff := cmp.Diff(want, received(t, got), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("the view differs from %s, which go test -sdktest.update rewrites (-want +got)\n%s", file, diff)
	}
}

func readGolden(file string) (view.View, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, err
	}
	return view.Unmarshal(data)
}

func writeGolden(file string, v view.View) error {
	data, err := view.Marshal(v)
	if err != nil {
		return err
	}
	var indented bytes.Buffer
	if err := errors.Join(json.Indent(&indented, append(data, '\n'), "", "  "), os.MkdirAll(filepath.Dir(file), 0o755)); err != nil {
		return err
	}
	return os.WriteFile(file, indented.Bytes(), 0o644)
}
