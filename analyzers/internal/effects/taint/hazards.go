package taint

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/charset"
)

// Hazards is a set of things that an agent can still make a text do: hold one of the special characters, or one of the traits below.
type Hazards uint64

// specials are the characters that mean something to a shell, to SQL, in a path or in a URL.
const specials = "!\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~ \t\n\r"

// The traits that a text can have.
const (
	// LeadingDash makes it an option, and LeadingSlash an absolute path.
	LeadingDash Hazards = 1 << (len(specials) + iota)
	LeadingSlash
	// dots is a ".." between slashes, and Climbs that together with a slash.
	dots
	Climbs
	// unclean is a ".." anywhere but at the start of a path.
	unclean
	// SlashedQuote is a single quote with a backslash before it, which few languages take for an escape.
	SlashedQuote
	// AnyDomain is any ending for a host's name, and AnyURL any host for a whole URL.
	AnyDomain
	AnyURL
	// unconfined is not being a path that the host has checked, whose parts are as harmless as the whole.
	unconfined
	// Free is being any word at all, rather than one of a list that someone else made.
	Free

	// All is what an agent's text starts with.
	All = Free<<1 - 1

	characters = LeadingDash - 1
	leading    = LeadingDash | LeadingSlash
)

const spaces = " \t\n\r"

var dash, slash, dot = Chars("-"), Chars("/"), Chars(".")

// Chars returns the hazards of holding any of these characters.
func Chars(some string) (h Hazards) {
	for _, c := range some {
		if i := strings.IndexRune(specials, c); i >= 0 {
			h |= 1 << i
		}
	}
	return h
}

// charsWhere returns the hazards of the special characters that pass a test.
func charsWhere(passes func(rune) bool) (h Hazards) {
	for i, c := range specials {
		if passes(c) {
			h |= 1 << i
		}
	}
	return h
}

// without returns h less some hazards, and less those that need them.
func (h Hazards) without(gone Hazards) Hazards {
	h &^= gone
	if h&dash == 0 {
		h &^= LeadingDash
	}
	if h&slash == 0 {
		h &^= LeadingSlash | Climbs | AnyURL
	}
	if h&dot == 0 || h&dots == 0 {
		h &^= dots | Climbs
	}
	return h
}

// starting returns the hazards of a text that starts with one of some characters.
func starting(with Hazards) (h Hazards) {
	if with&dash != 0 {
		h |= LeadingDash
	}
	if with&slash != 0 {
		h |= LeadingSlash
	}
	return h
}

// lacking returns the hazards that none of the texts has.
func lacking(texts charset.Texts) Hazards {
	gone := characters&^charsWhere(texts.Anywhere.Has) | leading&^starting(charsWhere(texts.First.Has))
	if !texts.DotDot {
		gone |= dots
	}
	if !texts.Anywhere.Has('\'') {
		gone |= SlashedQuote
	}
	return gone
}

// State is what is left of an agent's freedom over a text.
type State struct {
	// May holds what no judged check has ruled out, and Sure those of them that no other check could have.
	May, Sure Hazards
}

func (s State) after(step step) State { return State{step(s.May), step(s.Sure) & step(s.May)} }

func (s State) union(other State) State { return State{s.May | other.May, s.Sure | other.Sure} }

// A step gives the hazards of a text that is made from one that has h.
type step func(h Hazards) Hazards

func unchanged(h Hazards) Hazards { return h }

func dropping(gone Hazards) step { return func(h Hazards) Hazards { return h.without(gone) } }

// inPart is the step to a part, which may start with any character of the whole.
func inPart(h Hazards) Hazards {
	if h&unconfined == 0 {
		return h
	}
	return h | starting(h)
}

// decoded is the step that undoes an encoding, after which anything can be there again.
func decoded(h Hazards) Hazards {
	if h&Free == 0 {
		return h
	}
	return All
}

func then(first, second step) step { return func(h Hazards) Hazards { return second(first(h)) } }
