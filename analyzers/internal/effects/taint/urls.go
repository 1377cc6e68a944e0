package taint

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func urlRules() map[string]rule {
	return map[string]rule{
		"net/url Parse ParseRequestURI":      parsesURL,
		"net/url JoinPath":                   func(c call) { c.spells(c.joinedURL(c.arg(0), c.arg(1))) },
		"net/url.URL String Redacted":        func(c call) { c.spells(c.Spell(c.arg(0))) },
		"net/url.URL JoinPath":               func(c call) { c.pointsAt(c.joinedURL(c.Spell(c.arg(0)), c.arg(1))) },
		"net/url.URL Parse":                  func(c call) { c.pointsAt(c.resolvedURL(c.Spell(c.arg(0)), c.arg(1))) },
		"net/url.URL ResolveReference":       func(c call) { c.pointsAt(c.resolvedURL(c.Spell(c.arg(0)), c.Spell(c.arg(1)))) },
		"net/url.URL Hostname":               func(c call) { c.field("Host", link{unchanged, unchanged}) },
		"net/url.URL EscapedPath RequestURI": func(c call) { c.field("Path", link{step: unchanged}) },
		"net/url.Values Encode":              func(c call) { c.each(0, func(result *value.Unknown) { relabel(result, nil) }) },
	}
}

// spells says that the first result is like a text.
func (c call) spells(text value.Value) {
	c.each(0, func(result *value.Unknown) { c.reshape(result, text) })
}

// pointsAt says that the first result is a URL like a text, of which no one field need hold the agent's part.
func (c call) pointsAt(text value.Value) {
	c.each(0, func(result *value.Unknown) {
		c.shapes[result] = text
		relabel(result, nil)
	})
}

func (c call) field(name string, how link) {
	c.args = []value.Value{c.Field(c.Deref(c.arg(0), c.at), name)}
	c.derive(0, 0, how)
}

// inHost is how the host of a URL comes from the whole.
var inHost = link{dropping(Chars("/?#@\\" + spaces)), func(gone Hazards) Hazards {
	if gone&AnyDomain != 0 {
		return AnyURL
	}
	return 0
}}

func parsesURL(c call) {
	parsed, _ := c.result(0).(*value.Unknown)
	if pointer, ok := c.result(0).(value.Pointer); ok {
		parsed = c.Load(pointer.Address).(*value.Struct).Rest
	}
	if parsed == nil {
		return
	}
	c.shapes[parsed] = c.arg(0)
	give := func(name string, from value.Value, how link) {
		part := parsed.Part(name).(*value.Unknown)
		c.strandsIn(from)
		relabel(part, c.derived(c.Labels(from), part, how))
	}
	give("Host", c.start(), inHost)
	for _, name := range []string{"Path", "RawQuery", "Fragment"} {
		give(name, c.arg(0), link{step: then(decoded, dropping(AnyURL))})
	}
}

// Spell returns the text of a url.URL, as far as its host and its path go.
func (t *Tracker) Spell(address value.Value) value.Value {
	return t.Map(address, func(address value.Value) value.Value {
		switch address := address.(type) {
		case *value.Interface:
			return t.Spell(address.Value)
		case value.Pointer:
			return t.Spell(t.Load(address.Address))
		case *value.Struct:
			return t.spellFields(address)
		case *value.Unknown:
			if shape := t.shapes[address]; shape != nil {
				return shape
			}
			if address.Spelled != nil {
				return value.Join(address.Origin, address.Spelled.Pieces)
			}
		}
		return address
	})
}

func (t *Tracker) spellFields(address *value.Struct) value.Value {
	isSet := func(name string) bool {
		return slices.ContainsFunc(address.Fields, func(f value.Field) bool { return f.Name == name })
	}
	text := func(s string) value.Value { return value.NewText(address.Origin, s) }
	var base value.Value
	switch {
	case isSet("Host"):
		base = t.Concat(address.Origin, text("https://"), t.stepped(address.Get("Host"), "host", inHost.step))
	case address.Rest != nil:
		base = t.Spell(address.Rest)
	}
	if !isSet("Path") {
		return base
	}
	return t.Concat(address.Origin, base, text("/"), t.stepped(address.Get("Path"), "path", dropping(Chars("?#"))))
}

// stepped returns a text in which each of an agent's parts has taken a step.
func (t *Tracker) stepped(text value.Value, name string, step step) value.Value {
	return t.Map(text, func(text value.Value) value.Value {
		pieces := slices.Clone(value.PiecesOf(text))
		for i, piece := range pieces {
			if hole := piece.Hole; hole != nil && t.Holds(hole) {
				t.own(hole)
				pieces[i].Hole = t.copyOf(hole, name, func(made *value.Unknown) []*value.Label { return t.derived(hole.Labels, made, link{step: step}) })
			}
		}
		return value.Join(value.OriginOf(text), pieces)
	})
}

func (c call) joinedURL(base, segments value.Value) value.Value {
	parts := []value.Value{base}
	for _, segment := range Members(c.World, segments) {
		parts = append(parts, value.NewText(c.at, "/"), c.stepped(segment, "path", dropping(Chars("?#"))))
	}
	return c.Concat(c.at, parts...)
}

// resolvedURL returns where a reference leads from a base. One that an agent starts can lead anywhere.
func (c call) resolvedURL(base, reference value.Value) value.Value {
	return c.Map(reference, func(reference value.Value) value.Value {
		pieces := value.PiecesOf(reference)
		if len(pieces) > 0 && pieces[0].Hole != nil && c.Holds(pieces[0].Hole) || strings.Contains(value.Spell(pieces), "://") {
			return reference
		}
		return c.Concat(c.at, base, value.NewText(c.at, "/"), reference)
	})
}

// Members returns the elements of a list, with one of each kind for a run of unknown length.
func Members(w *value.World, list value.Value) (members []value.Value) {
	for _, raw := range w.Elems(list) {
		if gap, ok := raw.(*value.Gap); ok {
			members = append(members, gap.Of...)
		} else {
			members = append(members, value.Unshuffled(raw))
		}
	}
	return members
}
