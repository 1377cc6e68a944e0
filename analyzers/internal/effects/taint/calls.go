package taint

import (
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// call is one that has been made with an agent's text, and has its results.
type call struct {
	*Tracker
	callee  *ir.Callee
	at      value.Origin
	args    []value.Value
	results value.Value
}

// A rule says what a function does with the agent's text among its arguments.
type rule func(call)

var rules = sync.OnceValue(func() map[string]rule {
	all := map[string]rule{}
	for _, table := range []map[string]rule{checks(), transforms(), pathRules(), urlRules()} {
		for names, r := range table {
			words := strings.Fields(names)
			for _, name := range words[1:] {
				all[words[0]+"."+name] = r
			}
		}
	}
	return all
})

// Model answers for a call as model does, and follows an agent's text through it.
func (t *Tracker) Model(c *interp.Call, model func(*interp.Call) (value.Value, bool)) (value.Value, bool) {
	follow := rules()[c.Callee.Key]
	if follow == nil || t.inputs == nil || !t.Holds(value.Tuple(c.Args)) && !strings.HasPrefix(c.Callee.Key, "net/url.") {
		return model(c)
	}
	return t.forEach(slices.Clone(c.Args), func(args []value.Value) value.Value {
		narrowed := *c
		narrowed.Args = slices.Clone(args)
		results, modelled := model(&narrowed)
		if !modelled {
			results = t.Library.External(&narrowed)
		}
		if !t.Dead {
			results = t.follow(follow, call{t, c.Callee, c.At, narrowed.Args, results})
		}
		return results
	}), true
}

func (t *Tracker) follow(r rule, c call) value.Value {
	if cleansPath(c.callee) {
		if c.callee.Name == "Join" && slices.ContainsFunc(t.Elems(c.arg(0)), value.IsGap) {
			c.results = t.stepped(c.results, "rejoined", withSlashes)
		}
		c.results = t.cleaned(c.results)
	}
	r(c)
	return c.results
}

// forEach calls do for each alternative of the first argument that holds an agent's text.
func (t *Tracker) forEach(args []value.Value, do func([]value.Value) value.Value) value.Value {
	i := slices.IndexFunc(args, t.Holds)
	if i < 0 {
		return do(args)
	}
	return t.Split(args[i], func(arg value.Value) value.Value {
		args[i] = arg
		return do(args)
	})
}

// External hears of a call of code that is not followed, and that no rule knows.
func (t *Tracker) External(c *interp.Call, results value.Value) {
	if t.inputs == nil || c.Callee == nil || rules()[c.Callee.Key] != nil {
		return
	}
	made := call{t, c.Callee, c.At, c.Args, results}
	switch name := c.Callee.Name; {
	case strings.HasPrefix(name, "Unmarshal"), name == "Decode", strings.HasPrefix(name, "Sscan"):
		made.fills(len(c.Args)-1, made.derived(made.Labels(made.sourceOf(0)), nil, link{step: decoded}))
	case c.Callee.Package == "text/template" && strings.HasPrefix(name, "Execute"):
		made.fills(1, value.Possibly(made.derived(made.Labels(made.arg(len(c.Args)-1)), nil, link{step: unchanged})))
	case slices.Contains([]string{"Text", "ReadString", "Read", "ReadAll"}, name) && len(c.Args) > 0:
		made.args = []value.Value{made.sourceOf(0)}
		made.derive(0, 0, link{step: inPart})
	case name == "Scan" && c.Callee.Type == "Row":
		made.looksUp()
	case encodes(c.Callee):
		made.each(0, func(result *value.Unknown) { relabel(result, nil) })
	case splitsWords(c.Callee):
		transform(len(c.Args)-1, link{step: then(decoded, inPart)})(made)
	case mayCheck(c.Callee):
		made.unjudged(value.Tuple(c.Args))
	}
}

func encodes(callee *ir.Callee) bool {
	return slices.Contains([]string{"encoding", "strconv", "html"}, strings.Split(callee.Package, "/")[0])
}

func splitsWords(callee *ir.Callee) bool {
	return (callee.Name == "Split" || callee.Name == "Parse") && slices.ContainsFunc([]string{"shlex", "shellwords", "shellquote"}, func(name string) bool {
		return strings.HasSuffix(callee.Package, name)
	})
}

// mayCheck reports whether a function may tell good text from bad.
func mayCheck(callee *ir.Callee) bool {
	if first, _, _ := strings.Cut(callee.Package, "/"); !strings.Contains(first, ".") {
		return slices.Contains([]string{"strings", "bytes", "regexp", "slices", "sort", "go/token", "net/mail"}, callee.Package) || callee.Name == "Match"
	}
	return strings.HasPrefix(callee.Name, "Is") || slices.ContainsFunc(strings.Fields("Valid Check Verify Match Parse Allow Has Contains Exist Var Struct NewVersion"), func(word string) bool {
		return strings.Contains(callee.Name, word)
	})
}

func (c call) arg(i int) value.Value { return c.Resolve(value.Nth(value.Tuple(c.args), i)) }

func (c call) text(i int) (string, bool) { return value.AsString(c.arg(i)) }

// result returns one of the results. The last is -1.
func (c call) result(i int) value.Value {
	all, several := c.results.(value.Tuple)
	switch {
	case !several && i > 0:
		return nil
	case !several:
		return c.results
	case i < 0:
		return all[len(all)-1]
	}
	return value.Nth(all, i)
}

// each calls do for each unknown that a result can be, unless an earlier call gave it.
func (c call) each(i int, do func(*value.Unknown)) {
	c.Each(c.result(i), func(v value.Value) {
		if u, ok := v.(*value.Unknown); ok && !c.answered[u] && !slices.Contains(c.args, v) {
			c.answered[u] = true
			do(u)
		}
	})
}

// unjudged notes that a branch on any result may be a check of v.
func (c call) unjudged(v value.Value) {
	strands := c.strandsIn(v)
	for i := 0; strands != nil && c.result(i) != nil; i++ {
		if u, ok := c.result(i).(*value.Unknown); ok {
			c.verdicts[u], c.verdicts[u.Len().(*value.Unknown)] = strands, strands
		}
	}
}
