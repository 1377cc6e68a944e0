package inputs

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/rta"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the inputs analyzer.
var Analyzer = check.Analyzer(doc, check.Ignorable(find))

// Rules are those of the analyzer.
var Rules check.Rules

var (
	undeclared     = Rules.Error("inputs/undeclared").ForMCP()
	wrongAccessor  = Rules.Error("inputs/accessor").ForMCP()
	undecodable    = Rules.Error("inputs/decode")
	partlyDeclared = Rules.Note("inputs/partly-declared")
	unread         = Rules.Note("inputs/unread").ForMCP()
)

func find(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, d := range s.Plugins {
		if !d.Complete() {
			continue
		}
		traces := s.HandlersOf(d)
		unfollowed := slices.DeleteFunc(slices.Clone(traces), func(h *decl.Handler) bool { return h.Followed })
		for _, readers := range readersByCall(traces) {
			issues = append(issues, judgeRead(readers, traces, unfollowed)...)
		}
		for _, h := range traces {
			for _, e := range h.Of(effects.CannotDecode) {
				issues = append(issues, undecodable.Event(h, e, "Decode always fails, since %s", e.Detail))
			}
		}
		issues = append(issues, unreadInputs(traces, s.Followed().StrayReads)...)
	}
	for _, d := range s.Servers {
		traces := s.HandlersOf(d)
		for _, readers := range readersByCall(traces) {
			issues = append(issues, judgeArgument(readers)...)
		}
		issues = append(issues, unreadInputs(traces, nil)...)
	}
	return issues
}

// reader is how one capability fares, at best, with one read.
type reader struct {
	*decl.Handler
	effects.Read
}

func readersByCall(traces []*decl.Handler) [][]reader {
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
			if last := len(*readers) - 1; last >= 0 && (*readers)[last].Handler == t {
				best := &(*readers)[last].Read
				if read.Outcome > best.Outcome || read.Outcome == best.Outcome && read.Certain && !best.Certain {
					*best = read
				}
			} else {
				*readers = append(*readers, reader{t, read})
			}
		}
	}
	return calls
}

func judgeRead(readers []reader, all, unfollowed []*decl.Handler) []check.Issue {
	best := slices.MaxFunc(readers, func(a, b reader) int { return int(a.Outcome - b.Outcome) }).Outcome
	var issues []check.Issue
	for _, r := range readers {
		field, _ := r.Input(r.Name)
		// A handler that was not followed to its end may share the helper, if it declares the name.
		mayBeShared := r.Stack != nil && r.Stack.Caller != nil && slices.ContainsFunc(unfollowed, func(h *decl.Handler) bool {
			_, declares := h.Input(r.Name)
			return declares && h != r.Handler
		})
		// One struct may hold the options of several capabilities.
		isForOthers := r.Field != "" && r.Outcome == effects.Undeclared && slices.ContainsFunc(all, func(h *decl.Handler) bool { return reads(h, r.Name) })
		switch meant := meantFor(r, all); {
		case r.Outcome == effects.Satisfied:
		case meant != "" && (r.Outcome < best || isForOthers):
			issues = append(issues, undeclared.InHandler(r.Handler, r.Origin,
				"this shared code reads %q, which this capability does not declare, and nothing reads its input %q; rename that input to match", r.Name, meant).Unless(r.Certain))
		case isForOthers, r.Outcome == effects.Undeclared && slices.ContainsFunc(readers, func(other reader) bool { return other.Optional }):
		case r.Outcome == effects.WrongType && r.Field != "":
			issues = append(issues, wrongAccessor.InHandler(r.Handler, r.Origin,
				"%q is declared %s, which the field %s cannot hold, so decoding fails; change the type of one of them", r.Name, field.Type, r.Field).Unless(r.Certain))
		case r.Outcome < best || mayBeShared:
			issues = append(issues, partlyDeclared.InHandler(r.Handler, r.Origin,
				"this shared code reads %q, which only other capabilities have, so here it is always zero; declare it if it should apply", r.Name))
		case r.Outcome == effects.WrongType:
			issues = append(issues, wrongAccessor.InHandler(r.Handler, r.Origin,
				"%q is declared %s, so %s always returns zero for it; read it with %s", r.Name, field.Type, r.Accessor, rta.Accessors(field.Type)[0]).Unless(r.Certain))
		case r.Name == plugin.DetailInput:
			issues = append(issues, undeclared.InHandler(r.Handler, r.Origin, "%q is read but is always false; set Detailed, which adds that input", r.Name).Unless(r.Certain))
		case r.Field != "":
			issues = append(issues, undeclared.InHandler(r.Handler, r.Origin,
				"the field %s takes %q, which is not declared, so it is never filled; %s", r.Field, r.Name, check.SuggestInput(r.Name, r.Capability, "add it to Inputs")).Unless(r.Certain))
		default:
			issues = append(issues, undeclared.InHandler(r.Handler, r.Origin,
				"%q is read but not declared, so it is always zero; %s", r.Name, check.SuggestInput(r.Name, readers[0].Capability, "add it to Inputs")).Unless(r.Certain))
		}
	}
	return issues
}
