package command

import (
	"cmp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// locate finds the place of the marked hole.
func locate(c Command) Place {
	switch {
	case len(c.Argv) == 0:
		return Place{}
	case isMarked(c.Argv[0]):
		return Place{Role: Program}
	case !c.withinLimits():
		return Place{Role: UnknownProgram}
	}
	r := resolve(c)
	place := r.locate()
	place.Program = cmp.Or(place.Program, placeholders.Replace(strings.ReplaceAll(strings.Join(r.path, " "), mark, "")))
	return place
}

func (r resolved) locate() Place {
	if slices.ContainsFunc(r.passed, func(o operand) bool { return isMarked(o.text) }) {
		return Place{Role: Subcommand}
	}
	for _, p := range r.payloads() {
		if place, found := p.locate(r.Command); found {
			return place
		}
	}
	for _, f := range r.flags {
		if place, found := r.locateInFlag(f); found {
			return place
		}
	}
	if i := slices.IndexFunc(r.operands, func(o operand) bool { return isMarked(o.text) }); i >= 0 {
		return r.locateInOperand(i)
	}
	return r.data()
}

// data is the place of a text that is nothing more, as far as the program is known.
func (r resolved) data() Place {
	if r.certainty == external.Unknown {
		return Place{Role: UnknownProgram}
	}
	return Place{}
}

func (r resolved) locateInFlag(f flag) (place Place, found bool) {
	start, _, inName := strings.Cut(f.name, marked)
	switch option := r.option(start); {
	case inName && option != "":
		return Place{Role: Option, Option: option, Otherwise: Option}, true
	case isMarked(f.value) && (wordlist.Has(r.outputs, f.name) || wordlist.Has(r.target, f.name) && r.certainty > external.Unknown):
		return Place{Role: FileWritten}, true
	}
	return r.data(), inName || isMarked(f.value)
}

// commonSwitches are long flags that take no separate value in any program of the table.
const commonSwitches = `--no-* --all --all-* --quiet --silent --verbose --force --recursive --oneline --stat --numstat --shortstat --name-only --name-status
	--cached --staged --porcelain --short --graph --decorate --patch --follow --list --heads --tags --verify --fail --location --line-number --ignore-case`

func (r resolved) locateInOperand(i int) Place {
	o, place := r.operands[i], r.data()
	switch {
	case r.certainty > external.Unknown && slices.ContainsFunc(r.targets(), isMarked):
		place.Role = FileWritten
	case r.operandRole != Harmless && i >= r.firstOperand:
		place.Role = r.operandRole
	}
	if option := r.option("-"); option != "" && o.exposed && strings.HasPrefix(o.text, marked) {
		place = Place{Role: Option, Option: option, Otherwise: place.Role}
	}
	place.Doubtful = place.Role > UnknownProgram && o.follows != "" && !wordlist.Has(commonSwitches, o.follows)
	return place
}

// option returns a flag with this start that writes or runs something, or "".
func (r resolved) option(start string) string {
	for name := range strings.FieldsSeq(r.outputs + " " + r.runs + " " + r.risky) {
		if strings.HasPrefix(name, start) {
			return strings.TrimSuffix(name, "*")
		}
	}
	return ""
}

func (p payload) locate(outer Command) (place Place, found bool) {
	inner := outer.inner(p)
	switch {
	case isMarked(p.code):
		return Place{Role: Code}, true
	case isMarked(p.output):
		return Place{Role: FileWritten}, true
	case isMarked(p.sql):
		before, _, _ := strings.Cut(p.sql, marked)
		places := sqltext.Holes(strings.ReplaceAll(p.sql, mark, ""), p.session.Dialect)
		return Place{Role: SQL, SQL: places[strings.Count(before, external.Hole)], Dialect: p.session.Dialect, ReadOnly: p.session.ReadOnly}, true
	case isMarked(p.script):
		return Place{Role: Script, Quote: readScript(p, inner).quoteAt(strings.Index(p.script, mark))}, true
	case slices.ContainsFunc(p.argv, isMarked), len(p.argv) > 0 && isMarked(inner.Stdin):
		return locate(inner), true
	case slices.ContainsFunc(p.parameters, isMarked), p.script != "" && isMarked(inner.Stdin):
		return readScript(p, inner).locateData(), true
	}
	return Place{}, false
}

// locateData places a script's argument or input, which is data unless the script makes code of it.
func (s *script) locateData() Place {
	for _, c := range s.commands {
		if place := locate(c); slices.Contains([]Role{Program, Script, Code, SQL}, place.Role) {
			return place
		}
	}
	return Place{}
}

// quoteAt returns the innermost quote around an offset. A substitution starts afresh.
func (s *script) quoteAt(offset int) (quote string) {
	if s.file == nil {
		return ""
	}
	syntax.Walk(s.file, func(node syntax.Node) bool {
		if node == nil || offset < int(node.Pos().Offset()) || offset >= int(node.End().Offset()) {
			return true
		}
		switch node := node.(type) {
		case *syntax.SglQuoted:
			if quote = "'"; node.Dollar {
				quote = ""
			}
		case *syntax.DblQuoted:
			quote = `"`
		case *syntax.CmdSubst, *syntax.ParamExp, *syntax.ArithmExp:
			quote = ""
		}
		return true
	})
	return quote
}
