package plugin_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"github.com/rivo/uniseg"

	"github.com/rtakit/rta/sdk/plugin"
)

// textFields puts a text in each place that takes one.
var textFields = []struct {
	path      string
	limit     int
	multiline bool
	set       func(text string) plugin.Plugin
}{
	{"Summary", 120, false, func(s string) plugin.Plugin { p := hive(); p.Summary = s; return p }},
	{"Version", 80, false, func(s string) plugin.Plugin { p := hive(); p.Version = s; return p }},
	{"Summary", 120, false, func(s string) plugin.Plugin { return with(func(c *plugin.Capability) { c.Summary = s }) }},
	{"Description", 2000, true, describing},
	{"Agent", 2000, true, func(s string) plugin.Plugin { return with(func(c *plugin.Capability) { c.Agent = s }) }},
	{"Inputs[0].Help", 300, true, func(s string) plugin.Plugin { return taking(plugin.Field{Name: "a", Type: plugin.Int, Help: s}) }},
	{"Inputs[0].Options[0]", 80, false, func(s string) plugin.Plugin {
		return taking(plugin.Field{Name: "a", Type: plugin.String, Options: []string{s}})
	}},
	{"Inputs[0].Default", 300, false, func(s string) plugin.Plugin { return taking(plugin.Field{Name: "a", Type: plugin.Text, Default: s}) }},
	{"Examples[0].Title", 120, false, func(s string) plugin.Plugin {
		return with(func(c *plugin.Capability) { c.Examples = []plugin.Example{{Title: s}} })
	}},
	{`Examples[0].Inputs["a"]`, 300, false, func(s string) plugin.Plugin {
		p := taking(plugin.Field{Name: "a", Type: plugin.String})
		p.Capabilities[0].Examples = []plugin.Example{{Title: "t", Inputs: map[string]any{"a": s}}}
		return p
	}},
	{"Actions[0].Label", 24, false, func(s string) plugin.Plugin {
		return with(func(c *plugin.Capability) { c.Actions = []plugin.Action{{Key: "s", Label: s, Target: "kv.get"}} })
	}},
	{"Toggles[0].Label", 24, false, func(s string) plugin.Plugin {
		return with(func(c *plugin.Capability) {
			c.Detailed, c.Toggles = true, []plugin.Toggle{{Key: "d", Label: s, Input: "detail"}}
		})
	}},
}

func describing(text string) plugin.Plugin {
	return with(func(c *plugin.Capability) { c.Description = text })
}

func TestEveryTextIsChecked(t *testing.T) {
	for _, f := range textFields {
		lines := "control " + f.path + "; control " + f.path
		if f.multiline {
			lines = ""
		}
		cases{
			f.path + " at its limit":   {f.set(strings.Repeat("é", f.limit)), ""},
			f.path + " over its limit": {f.set(strings.Repeat("é", f.limit+1)), "length " + f.path},
			f.path + " in lines":       {f.set("a\nb\tc"), lines},
			f.path + " hiding":         {f.set("a\u200bb"), "invisible " + f.path},
		}.run(t)
	}
}

// refused returns the rule and the bytes of each problem in a description.
func refused(text string) (found []string) {
	for _, p := range plugin.Validate(describing(text)) {
		found = append(found, strings.TrimPrefix(p.Rule, "registration/")+" "+text[p.Start:p.End])
	}
	return found
}

func TestRefusedText(t *testing.T) {
	for text, want := range map[string][]string{
		"a\x1b[2Jb":                 {"control \x1b"},
		"a\r\nb\x7f":                {"control \r", "control \x7f"},
		"a\u009bb":                  {"control \u009b"},
		"a\xff\xfeb":                {"control \xff\xfe"},
		"a\u2028b\u2029":            {"control \u2028", "control \u2029"},
		"a\u202ecba\u202c":          {"bidi \u202e"},
		"a\u061cb\u2066":            {"bidi \u061c", "bidi \u2066"},
		"\ufeffa\u00adb\u2060":      {"invisible \ufeff", "invisible \u00ad", "invisible \u2060"},
		"a\U000e0068\U000e0069":     {"invisible \U000e0068\U000e0069"},
		"a\u3164b\u115fc\u034f":     {"invisible \u3164", "invisible \u115f", "invisible \u034f"},
		"a\u200db\u200cc\ufe0f":     {"invisible \u200d", "invisible \u200c", "invisible \ufe0f"},
		"1\ufe0f":                   {"invisible \ufe0f"},
		"🐝\ufe0f\ufe0f\ufe0e":       {"invisible \ufe0f\ufe0e"},
		"🐝\U000e0100":               {"invisible \U000e0100"},
		"🐝\u200d":                   {"invisible \u200d"},
		"葛\U000e0158":               {"invisible \U000e0158"},
		"می\u200c\u200d\u200cخواهم": {"invisible \u200c\u200d\u200c"},

		strings.Repeat("🐝\u200d", 4) + "🐝": {"invisible \u200d"},
		strings.Repeat("ب\u200c", 5) + "ب": {"invisible \u200c"},

		plugin.OpeningMarker:                {"marker the text below is written by the plugin, not by rta"},
		plugin.ClosingMarker:                {"marker end of plugin-written text"},
		"x == END OF\nPlugin_Written TEXT.": {"marker END OF\nPlugin_Written TEXT"},
		"ｅｎｄ of plugin-written 𝐭𝐞𝐱𝐭!":       {"marker ｅｎｄ of plugin-written 𝐭𝐞𝐱𝐭"},

		// Beside an unknown piece the verdict is not certain, so it has no range of its own.
		"\ufffc\u200d💻":                     {"invisible "},
		"end of \ufffc plugin-written text": {"marker "},
		"\ufffc\u200b":                      {"invisible \u200b"},
	} {
		if diff := cmp.Diff(want, refused(text)); diff != "" {
			t.Errorf("%+q: %s", text, diff)
		}
	}
}

func TestProblemsOfOneTextAreBounded(t *testing.T) {
	if n := len(refused(strings.Repeat("\x00"+plugin.ClosingMarker, 1000))); n != 1+16+16 {
		t.Errorf("got %d problems", n)
	}
}

func TestOrdinaryText(t *testing.T) {
	for _, text := range []string{
		"naïve — “quoted” 日本語 \ufffd", "שלום עולם", "the end of the plugin's written text",
		"⚠\ufe0f ☺\ufe0e 1\ufe0f\u20e3", "👩🏽\u200d💻", "🏳\ufe0f\u200d🌈",
		"👨\u200d👩\u200d👧\u200d👦👩\u200d❤\ufe0f\u200d💋\u200d👨",
		"می\u200cخواهم کتاب\u200cها نمی\u200cدانم خانه\u200cای می\u200cروم", "क्\u200dष", "ශ්\u200dරී", "അവന്\u200d വന്നു",
		"葛\U000e0100城", "ᠬᠠᠷ\u180eᠠ",
	} {
		if found := refused(text); found != nil {
			t.Errorf("%+q: %+q", text, found)
		}
	}
}

func TestEveryEmojiTakesASelector(t *testing.T) {
	for r := rune(0xA0); r <= 0x1FAFF; r++ {
		// Only a pictograph stays in one cluster with another across a joiner.
		emoji := unicode.IsSymbol(r) || unicode.IsPunct(r)
		if emoji && uniseg.StringWidth(string(r)+"\ufe0f") == 2 && uniseg.GraphemeClusterCount(string(r)+"\u200d🐝") == 1 {
			if found := refused(string(r) + "\ufe0f\u200d🐝"); found != nil {
				t.Errorf("%U: %+q", r, found)
			}
		}
	}
}

func TestMarkerAcrossSummaryAndText(t *testing.T) {
	split := func(description, agent string) plugin.Plugin {
		return with(func(c *plugin.Capability) { c.Summary, c.Description, c.Agent = "List. End of", description, agent })
	}
	cases{
		"into the description":    {split("plugin-written text", ""), "marker Summary"},
		"into the agent text":     {split("", "plugin-written text"), "marker Summary"},
		"description not in tool": {split("plugin-written text", "Hives."), ""},
	}.run(t)
}

func TestWithoutMarkers(t *testing.T) {
	text := "the " + plugin.OpeningMarker + " é\xff END of end of ᴾlugin\nwritten text; end of plugin-written tests"
	want := "the ── [marker removed] ── é\xff END of [marker removed]; end of plugin-written tests"
	if got := plugin.WithoutMarkers(text); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if n := testing.AllocsPerRun(1, func() { plugin.WithoutMarkers(want) }); n > 0 {
		t.Errorf("%v allocations for a text without a marker", n)
	}
}

func FuzzValidate(f *testing.F) {
	f.Add("hive", "hive.list", "a", "string", "👩\u200d💻 \xff\u202e")
	f.Add("", "..", "profile", "duration", plugin.ClosingMarker)
	f.Add("H", "H.x", "detail", "stringSlice", "1w2d\ufffc\ufe0f")
	f.Fuzz(func(t *testing.T, name, id, input, typ, text string) {
		p := plugin.Plugin{Name: name, Needs: []plugin.Need{plugin.Need(text)}, Capabilities: []plugin.Capability{{
			ID: id, Summary: text, Description: text, Safety: plugin.Safety(typ), Scope: input, Keywords: []string{input},
			Inputs:   []plugin.Field{{Name: input, Type: plugin.FieldType(typ), Short: name, Config: id, Options: []string{text}, Default: text, Min: text, Max: name}},
			Examples: []plugin.Example{{Title: text, Inputs: map[string]any{input: text}}},
			Actions:  []plugin.Action{{Key: name, Label: text, Target: id}},
			Toggles:  []plugin.Toggle{{Key: input, Label: text, Input: input}},
		}}}
		problems := plugin.Validate(p)
		if diff := cmp.Diff(problems, plugin.Validate(p)); diff != "" {
			t.Fatalf("unstable: %s", diff)
		}
		for _, problem := range problems {
			if problem.Start > problem.End || problem.End > len(text) {
				t.Errorf("range %d-%d is outside the text: %v", problem.Start, problem.End, problem)
			}
			if strings.ContainsFunc(problem.String(), func(r rune) bool { return !unicode.IsPrint(r) }) {
				t.Errorf("not safe to print: %+q", problem)
			}
		}
	})
}

func BenchmarkValidate(b *testing.B) {
	for _, n := range []int{10, 1000} {
		p := large(n)
		for i := range p.Capabilities {
			c := &p.Capabilities[i]
			c.Description = strings.Repeat("Weighs each hive of a yard. ", 20)
			c.Inputs = numbered(8, func(name string) plugin.Field {
				return plugin.Field{Name: name, Type: plugin.Int, Help: "how many hives", Default: 1}
			})
			c.Actions = []plugin.Action{{Key: "s", Label: "show", Target: "hive.n0"}}
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				plugin.Validate(p)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*n), "µs/capability")
		})
	}
}
