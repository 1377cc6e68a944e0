package spelling_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/spelling"
)

func hive() plugin.Plugin {
	return plugin.Plugin{Name: "hive", Capabilities: []plugin.Capability{
		{ID: "hive.list", Summary: "List hives", Inputs: []plugin.Field{
			{Name: "limit", Type: plugin.Int},
			{Name: "ca-file", Type: plugin.Path, Local: true},
			{Name: "host", Type: plugin.String, Local: true},
		}},
		{ID: "hive.weigh", Summary: "Weigh a hive"},
		{ID: "hive.queen.mark", Summary: "Mark a queen", Inputs: []plugin.Field{{Name: "color", Type: plugin.String}}},
	}}
}

// In the cases below, ´ stands for a backtick and § for a spliced value.
var notation = strings.NewReplacer("´", "`", "§", spelling.Placeholder)

func find(text string, terminalOnly bool) string {
	return strings.Join(spelling.ForPlugin(hive()).Find(notation.Replace(text), terminalOnly), "; ")
}

func TestPassesEverywhere(t *testing.T) {
	for _, text := range []string{
		"", "´pg_restore --jobs´", "´§ --jobs´", "´%s --jobs´", "´-e´", "a--b", "-- a SQL comment", "-----BEGIN", "one — two", "---all", "--Force", "--1", "--% of it",
		"rta does not run it", "the hive list", "´hive.list´", "´hive_list´", "´hive list´", "´rta´", "run rta net dns", "sparta hive", "rta hives", "rta hive§",
		"top -i", "x-o", "-on", "-o-", "-y2", "§-o", "-h§", "§--limit", "´ssh -o BatchMode=yes´", "´hive list --jobs´", "´hive weigh --limit´", "´hive list --§´",
		"´grep rta file´", "´pseudo rta net dns´", "´´a ´ --b´´", "´´´\ndocker logs --tail 20\n´´´", "~~~\npsql --list\n~~~", "    ´psql --list´", "<b>´psql --list´</b>",
		plugin.AskOperator("hive list --limit 5"), "Ask the operator to run ´rta grant allow kv.get´.",
	} {
		if found := find(text, false) + find(text, true); found != "" {
			t.Errorf("%q: found %q", text, found)
		}
	}
}

func TestFailsEverywhere(t *testing.T) {
	for text, want := range map[string]string{
		"raise --limit to see more":                 "--limit",
		"(--no-trunc), or --x=1--":                  "--no-trunc; --x",
		"a shorter --§ or --%s or --%[1]v":          "--§; --%s; --%[1]v",
		"add -o json, -y or (-h)":                   "-o; -y; -h",
		"run rta hive list first":                   "rta hive list",
		"rta hive queen mark a --color red":         "rta hive queen mark",
		"rta hive list, then --all":                 "rta hive list; --all",
		"see rta\nhive for more":                    "rta\nhive",
		"´rta hive´":                                "rta hive",
		"´watch rta hive list --limit 5´":           "rta hive list",
		"´--since 60d --all´":                       "--since",
		"´´ -o json ´´":                             "-o",
		"´--§´":                                     "--§",
		"´hive list north --jobs --limit=5´":        "--limit",
		"´hive queen mark § --color´":               "--color",
		"´hive weigh --dry-run´":                    "--dry-run",
		"´hive weigh -y´":                           "-y",
		"´rta net dns example.org´":                 "rta net dns",
		"´rta grant allow´":                         "rta grant allow",
		"´rta kv §´":                                "rta kv",
		"´cat x | rta kv set´":                      "rta kv set",
		"´cd x && rta kv set´":                      "rta kv set",
		"´true;rta kv set´":                         "rta kv set",
		"´X=$(rta kv get)´":                         "rta kv get",
		"´$ rta kv get´":                            "rta kv get",
		"´sudo rta kv get´":                         "rta kv get",
		"´rta doctor && rta kv get´":                "rta kv get",
		"a lone ´ hides no --memory":                "--memory",
		"´´a´ --b":                                  "--b",
		"\\´pg_dump --jobs´":                        "--jobs",
		"´psql\n\n--list´":                          "--list",
		"- ´psql\n- --list´":                        "--list",
		"´´´\nls --all\nhive list -o json\n´´´":     "-o",
		"1. so:\n\n   ´´´\n   $ rta kv get\n   ´´´": "rta kv get",
		"asked for:\n\n    image prune --force":     "--force",
		"<a --flag> <!-- x --> [a](--link)":         "--flag; --link",
		"<div>\n´rta kv get´\n</div>":               "rta kv get",
		"ask the operator to run rta hive list":     "rta hive list",
	} {
		for _, terminalOnly := range []bool{false, true} {
			if got := find(text, terminalOnly); got != notation.Replace(want) {
				t.Errorf("%q, terminalOnly %v: got %q, want %q", text, terminalOnly, got, want)
			}
		}
	}
}

func TestOwnCommandsPassOnlyAtATerminal(t *testing.T) {
	for text, want := range map[string]string{
		"´rta doctor´":               "rta doctor",
		"´´rta mcp serve --as me´´":  "rta mcp",
		"´rta explain hive.list´":    "rta explain",
		"´rta plugin allow hive´":    "rta plugin",
		"´rta grant | less´":         "rta grant",
		"´rta §´":                    "rta",
		"´rta %s list´":              "rta %s",
		"´´´sh\r\nrta doctor\r\n´´´": "rta doctor",
	} {
		if everywhere, terminal := find(text, false), find(text, true); everywhere != want || terminal != "" {
			t.Errorf("%q: got %q, and %q at a terminal; want %q and nothing", text, everywhere, terminal, want)
		}
	}
}

func TestDeepNestingHidesNothing(t *testing.T) {
	for _, opener := range []string{"> ", "- ", "1. > "} {
		if got := find(strings.Repeat(opener, 100_000)+"´psql --list´ --all", false); got != "--all" {
			t.Errorf("within %q: got %q", opener, got)
		}
	}
}

func TestUnknownNameMatchesNothing(t *testing.T) {
	for _, name := range []string{"", spelling.Placeholder} {
		p := plugin.Plugin{Name: name, Capabilities: []plugin.Capability{{ID: name + ".list"}}}
		if found := spelling.ForPlugin(p).Find(notation.Replace("rta § list, rta , ´§ list --help´"), false); found != nil {
			t.Errorf("name %q: found %q", name, found)
		}
	}
}

func TestFixes(t *testing.T) {
	for text, want := range map[string]string{
		"raise --limit to see more": "raise ´limit´ to see more",
		"raise ´--limit´":           "raise ´limit´",
		"see rta hive weigh first":  "see hive.weigh first",
		"see ´rta hive queen mark´": "see ´hive.queen.mark´",

		"raise --color": "", "set --ca-file": "", "´--limit 5´": "", "a lone ´ and --limit": "", "´a´--limit": "",
		"rta hive list --limit 5": "", "´rta hive weigh north´": "", "rta hive": "", "./rta hive list": "",
	} {
		p := hive()
		text = notation.Replace(text)
		p.Capabilities[0].Description = text
		problem, got := spelling.Problems(p)[0], ""
		if problem.Replacement != "" {
			got = text[:problem.Start] + problem.Replacement + text[problem.End:]
		}
		if got != notation.Replace(want) {
			t.Errorf("%q is fixed to %q, want %q", text, got, want)
		}
	}
}

func TestProblemsReadEveryShownText(t *testing.T) {
	const text = "`rta doctor`"
	c := plugin.Capability{
		ID: "hive.list", Summary: text, Description: text, Agent: "first use hive list, as the hive list shows",
		Inputs: []plugin.Field{{Help: text, Local: true, Options: []string{"--all"}}}, Examples: []plugin.Example{{Title: text}},
		Actions: []plugin.Action{{Label: text}}, Toggles: []plugin.Toggle{{Label: text}},
	}
	human := plugin.Capability{ID: "hive.edit", HumanOnly: true, Summary: text, Description: "`rta net dns`"}
	var got []string
	for _, p := range spelling.Problems(plugin.Plugin{Name: "hive", Summary: text, Capabilities: []plugin.Capability{c, human}}) {
		got = append(got, fmt.Sprint(p.Capability, " ", p.Path, " ", p.Rule, " ", p.Severity))
	}
	want := []string{
		" Summary spelling/command-line error",
		"hive.list Capabilities[0].Summary spelling/command-line error",
		"hive.list Capabilities[0].Description spelling/command-line error",
		"hive.list Capabilities[0].Agent spelling/bare-words note",
		"hive.list Capabilities[0].Inputs[0].Help spelling/command-line error",
		"hive.list Capabilities[0].Actions[0].Label spelling/command-line error",
		"hive.list Capabilities[0].Toggles[0].Label spelling/command-line error",
		"hive.edit Capabilities[1].Description spelling/command-line error",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzSpeller(f *testing.F) {
	for _, text := range []string{"raise --limit, `--limit` or rta hive list", "> ```\n>\t$ rta kv get\n", "- a `b\n  rta hive` --%[1]s\xff", "``\n``-o"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p := hive()
		end := 0
		for _, m := range spelling.ForPlugin(p).Matches(text, false) {
			if found := text[m.Start:m.End]; m.Start < end || !strings.HasPrefix(found, "-") && !strings.HasPrefix(found, "rta") {
				t.Errorf("%q: match %+v is out of place", text, m)
			}
			end = m.End
		}
		p.Capabilities[0].Summary, p.Capabilities[0].Description = text, text
		for _, problem := range slices.Concat(spelling.Problems(p), spelling.WordingProblems(p)) {
			if problem.Start > problem.End || problem.End > len(text) || !slices.Contains(spelling.Rules(), problem.Rule) {
				t.Errorf("%q: malformed problem %#v", text, problem)
			}
		}
	})
}

func BenchmarkProblems(b *testing.B) {
	for _, n := range []int{10, 1000} {
		p := plugin.Plugin{Name: "hive"}
		for i := range n {
			c := hive().Capabilities[0]
			c.ID, c.Description = fmt.Sprint("hive.n", i), strings.Repeat("Weighs up to `limit` hives, as `scale --all` does. ", 10)
			p.Capabilities = append(p.Capabilities, c)
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				spelling.Problems(p)
				spelling.WordingProblems(p)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*n), "µs/capability")
		})
	}
}

func ExampleSpeller_Find() {
	speller := spelling.ForPlugin(plugin.Plugin{Name: "hive"})
	const text = "Raise --limit, or see `rta doctor`. It runs `pg_restore --jobs 4`."

	fmt.Printf("%q\n", speller.Find(text, false))
	fmt.Printf("%q\n", speller.Find(text, true))
	// Output:
	// ["--limit" "rta doctor"]
	// ["--limit"]
}
