package command

import (
	"regexp"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

var textTools = []form{
	reads(`echo printf true false : test [ pwd sleep seq yes expr basename dirname tr printenv which whereis type mktemp cal bc numfmt
		set unset export read exit return wait umask ulimit break continue getopts envsubst`),
	reads("cat tac nl rev wc comm paste fold fmt expand column strings od hexdump base64 base32 cksum sum *sum shasum md5 zcat bzcat xzcat zstdcat cmp readelf objdump nm").
		values("-w --width --wrap").files(0),
	reads("head tail").values("-n --lines -c --bytes --pid -s").files(0),
	reads("cut").values("-b -c -d -f --bytes --characters --delimiter --fields --output-delimiter").files(0),
	reads("join").values("-1 -2 -a -e -j -o -t -v").files(0),
	reads("diff").values("-U -C -x --exclude -I -L --label -W").files(0),
	reads("sort").values("-k --key -t --field-separator -S --buffer-size -T --parallel").writing("--output -o").running("--compress-program").files(0),
	reads("shuf iconv").values("-n -i -f -t").writing("--output -o").files(0),
	reads("uniq xxd").values("-f -s -w -l -g").carrying(writesOperand(1)).files(0),
	searcher("grep egrep fgrep zgrep").values(searchFlags + " -d -D --include --exclude --exclude-dir --label"),
	searcher("rg").values(searchFlags + " -g --glob --iglob -t --type -T --type-not -r --replace -j -M -E -d --max-depth --max-filesize --sort --color").running("--pre --hostname-bin"),
	form{names: "jq gojq", rewrite: jqVariables}.values("--arg --indent -L").files(1),
	either("yq", does("").given("-i --inplace --in-place").on(lastOperand), reads("")).values("-o --output-format -p --input-format -I --indent"),
	either("sed gsed",
		does("").given("--in-place -i").when(hasScriptFlag).on(everyOperand),
		does("").given("--in-place -i").on(laterOperands),
		reads("").when(hasScriptFlag).files(0),
		reads("").files(1),
	).values("-e --expression -f --file -l").attaches("-i").carrying(sedScript),
	either("awk gawk mawk nawk", does("").given("-i=inplace --include=inplace").on(lastOperand), reads("")).
		values("-F -v -f -e -i -E -l --field-separator --assign --file --source --include").inOrder().files(1).carrying(awkProgram),
	either("gofmt goimports shfmt", does("").given("-w").on(everyOperand), reads("")).long().values("-r -local -i").files(0),
	reads("man").running("-P --pager"),
}

const searchFlags = "-e --regexp -f --file -m --max-count -A -B -C --after-context --before-context --context"

// searcher is a program whose first operand is the pattern, unless a flag gives it.
func searcher(names string) form {
	return either(names, reads("").given("-e --regexp -f --file --files").files(0), reads("").files(1))
}

// jqVariables gives a flag of its own to the second value of those that take two.
func jqVariables(words []string) (rewritten []string) {
	for ; len(words) > 0; words = words[1:] {
		if len(words) > 2 && wordlist.Has("--arg --argjson --slurpfile --rawfile", words[0]) {
			rewritten, words = append(rewritten, "--arg", words[1], "--arg"), words[2:]
		}
		rewritten = append(rewritten, words[0])
	}
	return rewritten
}

func hasScriptFlag(a arguments) bool { return a.has("-e --expression -f --file") }

// programText returns the code in these flags, or else in the first operand.
func (r resolved) programText(flags string) string {
	if code := r.valuesOf(flags); len(code) > 0 || r.has("-f --file") || len(r.operands) == 0 {
		return strings.Join(code, "\n")
	}
	return r.operands[0].text
}

var (
	// awkInert matches strings, and the regular expressions that can be told from a division.
	awkInert = regexp.MustCompile(`"(\\.|[^"\\])*"|(^|[~(,!&|;{}\n])\s*/(\\.|[^/\\\n])+/`)
	// awkActs matches system(), a pipe, and a print whose > is outside parentheses.
	awkActs = regexp.MustCompile(`\bsystem\s*\(|[^|]\|[^|]|\bprintf?\b(\([^()]*\)|[^;{}()\n])*>`)
)

func awkProgram(r resolved) []payload {
	p := payload{code: r.programText("-e --source")}
	switch {
	case r.has("-f --file -E -l"), strings.HasPrefix(p.code, external.Hole):
		p.verdict = external.Unverified("runs an awk program that is not known")
	case awkActs.MatchString(awkInert.ReplaceAllString(strings.ReplaceAll(p.code, `> "/dev/stderr"`, ""), "$2 ")):
		p.verdict = external.MayChange("runs an awk program that writes a file or runs a command")
	}
	return []payload{p}
}

// sedPrints matches scripts made of commands that only print. It leaves out w, W, e, and the w and e flags of s.
var sedPrints = func() *regexp.Regexp {
	var substitutions []string
	for _, delimiter := range "/|#,:@!%~_;" {
		d := regexp.QuoteMeta(string(delimiter))
		part := `(\\.|[^\\` + d + `])*` + d
		substitutions = append(substitutions, "[sy]"+d+part+part+`[gpiImM0-9]*`)
	}
	address := `[0-9$,~+!\s` + external.Hole + `]|/(\\.|[^\\/])*/I?`
	return regexp.MustCompile(`^(` + address + `|[;{}=dDgGhHlnNpPqQxz]|[:btT][^;\n]*(;|\n|$)|[aic#][^\n]*(\n|$)|` + strings.Join(substitutions, "|") + `)*$`)
}()

func sedScript(r resolved) []payload {
	if r.has("--sandbox") {
		return nil
	}
	p := payload{code: r.programText("-e --expression")}
	if r.has("-f --file") || p.code == external.Hole || !sedPrints.MatchString(p.code) {
		p.verdict = external.Unverified("runs a sed script that is not known to only print")
	}
	return []payload{p}
}
