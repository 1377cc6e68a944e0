package inputs

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the inputs analyzer.
var Analyzer = check.Analyzer(doc, check.Ignorable(find))

var (
	undeclared     = check.Error("inputs/undeclared")
	wrongAccessor  = check.Error("inputs/accessor")
	partlyDeclared = check.Note("inputs/partly-declared")
	unread         = check.Note("inputs/unread")

	// Rules are those of the analyzer.
	Rules = []check.Rule{undeclared, wrongAccessor, partlyDeclared, unread}
)

func find(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, d := range s.Plugins {
		if !d.Complete() {
			continue
		}
		traces := s.TracesOf(d)
		allFollowed := !slices.ContainsFunc(traces, func(t *effects.Trace) bool { return !t.Followed })
		for _, readers := range readersByCall(traces) {
			issues = append(issues, judgeRead(readers, allFollowed)...)
		}
		issues = append(issues, unreadInputs(traces, s.Handlers().StrayReads)...)
	}
	return issues
}

// reader is how one capability fares, at best, with one read.
type reader struct {
	*effects.Trace
	effects.Read
}

func readersByCall(traces []*effects.Trace) [][]reader {
	type key struct {
		spot ir.Spot
		name string
	}
	var calls [][]reader
	index := map[key]int{}
	for _, t := range traces {
		for _, read := range t.Reads {
			k := key{read.At.Spot(), read.Name}
			if _, seen := index[k]; !seen {
				index[k], calls = len(calls), append(calls, nil)
			}
			readers := &calls[index[k]]
			if last := len(*readers) - 1; last >= 0 && (*readers)[last].Trace == t {
				(*readers)[last].Outcome = max((*readers)[last].Outcome, read.Outcome)
			} else {
				*readers = append(*readers, reader{t, read})
			}
		}
	}
	return calls
}

func judgeRead(readers []reader, allFollowed bool) []check.Issue {
	best := slices.MaxFunc(readers, func(a, b reader) int { return int(a.Outcome - b.Outcome) }).Outcome
	var issues []check.Issue
	for _, r := range readers {
		field, _ := r.Input(r.Name)
		inHelper := r.Stack != nil && r.Stack.Caller != nil
		switch {
		case r.Outcome == effects.Satisfied:
		// A handler that was not followed may share the helper, and declare the name.
		case r.Outcome < best || inHelper && !allFollowed:
			issues = append(issues, partlyDeclared.InHandler(r.Trace, r.Origin,
				"this shared code reads %q, which only other capabilities have, so here it is always zero; declare it if it should apply", r.Name))
		case r.Outcome == effects.WrongType:
			issues = append(issues, wrongAccessor.InHandler(r.Trace, r.Origin,
				"%q is declared %s, so %s always returns zero for it; read it with %s", r.Name, field.Type, r.Accessor, effects.Accessors(field.Type)[0]))
		case r.Name == plugin.DetailInput:
			issues = append(issues, undeclared.InHandler(r.Trace, r.Origin, "%q is read but is always false; set Detailed, which adds that input", r.Name))
		default:
			issues = append(issues, undeclared.InHandler(r.Trace, r.Origin,
				"%q is read but not declared, so it is always zero; %s", r.Name, check.SuggestInput(r.Name, readers[0].Capability, "add it to Inputs")))
		}
	}
	return issues
}
