package suitetest

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
)

func TestValuesFromTheStandardLibrary(t *testing.T) {
	const files = `
-- about/a.txt --
A
-- about/more/b.txt --
B
`
	const declarations = `
//go:embed about
var about embed.FS

type level int

func (l level) String() string { return "level" + strings.Repeat("!", int(l)) }

func reversed(list ...string) []string { sort.Sort(sort.Reverse(sort.StringSlice(list))); return list }

func capital(s string) string { b := []byte(s); b[0] = 'X'; return string(b) }

func listing() (s string) {
	entries, _ := fs.ReadDir(about, "about")
	for _, e := range entries {
		text, _ := about.ReadFile("about/a.txt")
		s += fmt.Sprint(e.Name(), " ", e.IsDir(), " ", string(text))
	}
	return s
}

var _, _ = url.Parse, slices.Sort[[]int]
`
	for expression, want := range map[string]string{
		`fmt.Sprint(reversed("a", "c", "b"))`:                               "[c b a]",
		`fmt.Sprint([]level{0, 2})`:                                         "[level level!!]",
		`fmt.Sprintf("%-*s|%.*f", 3, "a", 1, 2.26)`:                         "a  |2.3",
		`string(fmt.Appendf([]byte("n="), "%d", 3))`:                        "n=3",
		`fmt.Sprint(sort.Search(9, func(i int) bool { return i > 3 }))`:     "4",
		`fmt.Sprint(slices.BinarySearch([]string{"a", "c"}, "c"))`:          "1 true",
		`(&url.URL{Scheme: "http", Host: "hive:80", Path: "a b"}).String()`: "http://hive:80/a%20b",
		`listing()`:                         "a.txt false A\nmore true A\n",
		`capital(strings.Repeat("a", 200))`: "\ufffc",
	} {
		main := strings.Replace(pluginSource(expression), `"strings"`, `"strings"; "embed"; "io/fs"; "net/url"; "slices"; "sort"`, 1)
		declared, err := driver.Catalogue(t.Context(), driver.Config{Dir: module(t, "-- main.go --\n"+main+idleWork+declarations+files)}, ".")
		if err != nil {
			t.Fatal(err)
		}
		if got := declared[0].Value.Capabilities[0].Description; got != want {
			t.Errorf("%s = %q, want %q", expression, got, want)
		}
	}
}

func TestFaultsThatReadAlikeAtOnePlaceAreOneFinding(t *testing.T) {
	main := pluginSource(`strings.ToUpper("One.\rTwo.\rThree.")`) + idleWork
	wantErrors(t, driver.Config{Dir: module(t, "-- main.go --\n"+main)}, "main.go:18 registration/control")
}
