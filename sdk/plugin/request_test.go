package plugin_test

import (
	"encoding/json"
	"math"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/sdk/plugin"
)

func TestRequestAccessors(t *testing.T) {
	r := plugin.NewRequest(map[string]any{"s": "x", "n": 3, "f": 1.5, "b": true, "d": "1d", "list": []any{"a", "b"}}, true, false)
	got := []any{
		r.String("s"), r.Int("n"), r.Float("f"), r.Float("n"), r.Bool("b"), r.Duration("d"), r.String("d"), r.StringSlice("list"), r.StringSlice("s"),
		r.String("n"), r.Int("s"), r.Int("f"), r.Bool("absent"), r.Duration("n"), r.StringSlice("absent"),
	}
	want := []any{
		"x", 3, 1.5, 3.0, true, 24 * time.Hour, "1d", []string{"a", "b"}, []string{"x"},
		"", 0, 0, false, time.Duration(0), []string(nil),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestRequestIsAValue(t *testing.T) {
	values := map[string]any{"a": "1", "list": []string{"x"}}
	r := plugin.NewRequest(values, true, true).WithSurface(plugin.SurfaceMCP).InProfile("work")
	derived := r.With(map[string]any{"a": "2"})
	values["a"], r.Values()["a"], r.StringSlice("list")[0] = "3", "4", "5"

	got := []any{r.String("a"), r.StringSlice("list")[0], derived.String("a"), derived.Surface(), derived.Profile(), derived.DryRun}
	if diff := cmp.Diff([]any{"1", "x", "2", plugin.SurfaceMCP, "work", true}, got); diff != "" {
		t.Error(diff)
	}
}

func TestIntsAreExactOrRefused(t *testing.T) {
	for given, want := range map[any]any{
		json.Number("9007199254740993"):    1<<53 + 1,
		json.Number("1e3"):                 1000,
		int64(math.MinInt64):               math.MinInt64,
		json.Number("9223372036854775808"): nil,
		uint64(math.MaxUint64):             nil,
		float64(1 << 53):                   nil,
		math.Inf(1):                        nil,
		json.Number("NaN"):                 nil,
	} {
		if got, err := (plugin.Field{Type: plugin.Int}).Coerce(given); got != want {
			t.Errorf("Coerce(%v) = %v, %v; want %v", given, got, err, want)
		}
	}
}

func TestParseDuration(t *testing.T) {
	const day = 24 * time.Hour
	for text, want := range map[string]time.Duration{
		"0": 0, "90s": 90 * time.Second, "2d": 2 * day, "1.5d": 36 * time.Hour, "-1w2d3h": -(9*day + 3*time.Hour), "+1d5µs": day + 5*time.Microsecond, "106751d": 106751 * day,
	} {
		if got, err := plugin.ParseDuration(text); got != want || err != nil {
			t.Errorf("ParseDuration(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "30", "d", "1d0", "1d-2h", "1 d", "1y", "-", "--1d", ".d", "106752d", "100000d100000d"} {
		if got, err := plugin.ParseDuration(text); err == nil {
			t.Errorf("ParseDuration(%q) = %v; want an error", text, got)
		}
	}
}

func FuzzParseDuration(f *testing.F) {
	f.Add("1h30m")
	f.Add("0.5w")
	f.Fuzz(func(t *testing.T, text string) {
		d, err := plugin.ParseDuration(text)
		if err != nil || d < 0 || d > 1e18 || text[0] == '+' || text[0] == '-' || text == "0" {
			return
		}
		if longer, err := plugin.ParseDuration("1d" + text); err != nil || longer != d+24*time.Hour {
			t.Errorf("a day more than %q is %v, %v", text, longer, err)
		}
	})
}

func TestExpandHome(t *testing.T) {
	t.Setenv("HOME", "/home/ada")
	for path, want := range map[string]string{"~": "/home/ada", "~/a": "/home/ada/a", "~bob/a": "~bob/a", "a/~/b": "a/~/b", "": ""} {
		if got := plugin.ExpandHome(path); got != want {
			t.Errorf("ExpandHome(%q) = %q, want %q", path, got, want)
		}
	}
}
