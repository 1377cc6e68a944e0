package difftest

import (
	"fmt"
	"go/format"
	"math/rand/v2"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// maxDepth is where expansion turns to each symbol's first line, which leads to an end.
const maxDepth = 5

// A grammar has the ways to write each symbol.
type grammar map[string][]string

func parseGrammar(text string) grammar {
	g, symbol := grammar{}, ""
	for line := range strings.Lines(text) {
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "" || line[0] == '#':
		case line[0] == '\t':
			g[symbol] = append(g[symbol], trimmed)
		default:
			symbol = trimmed
		}
	}
	return g
}

var reference = regexp.MustCompile(`\$[a-z]+`)

type generator struct {
	grammar
	random *rand.Rand
	lines  int
}

func (g *generator) expand(symbol string, depth int) string {
	ways := g.grammar[symbol]
	line := ways[0]
	if depth < maxDepth || !reference.MatchString(line) {
		line = ways[g.random.IntN(len(ways))]
	}
	g.lines++
	line = strings.ReplaceAll(line, "$id", strconv.Itoa(g.lines))
	return reference.ReplaceAllStringFunc(line, func(ref string) string { return g.expand(ref[1:], depth+1) })
}

// shared matches the names that programs declare outside a function, but for Plugin.
var shared = regexp.MustCompile(`\b(early|late|calls|next|earlier|handle|embedded|global[A-Z]\w*)\b`)

// program returns a file of the named package. Its names end in the seed, so that many fit in one package.
func (g grammar) program(start, name string, seed int) ([]byte, error) {
	code := (&generator{grammar: g, random: rand.New(rand.NewPCG(uint64(seed), 0))}).expand(start, 0)
	code = shared.ReplaceAllString("//go:embed text.txt\nvar embedded string\n"+code, fmt.Sprint("${1}", seed))
	imports := `_ "embed"; "github.com/rtakit/rta/sdk/plugin"; "example.com/programs/kit"`
	for std := range strings.FieldsSeq(`bufio cmp container/list context encoding/json errors flag fmt io log maps os path/filepath reflect
		slices sort strconv strings sync sync/atomic text/template time`) {
		if regexp.MustCompile(`\b` + path.Base(std) + `\.[A-Z]`).MatchString(code) {
			imports += "; " + strconv.Quote(std)
		}
	}
	return format.Source(fmt.Appendf(nil, "package %s\nimport (%s)\n%s", name, imports, code))
}
