package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// A channel that a handler makes points to a struct with these fields. Goroutines are evaluated where they
// start, so the handler's own receives find there all that can arrive, in no certain order.
// Any other channel is an unknown that takes on the labels of what is sent.
const (
	channelSent   = "sent"
	channelClosed = "closed"
)

func (m *Machine) newChannel(at value.Origin) value.Value {
	if m.Exact {
		return &value.Unknown{Origin: at, Why: "it is a channel", NonZero: true}
	}
	return m.NewPointer(&value.Struct{Origin: at}, at)
}

func (m *Machine) send(channel, v value.Value) {
	m.Split(channel, func(channel value.Value) value.Value {
		if own, ok := channel.(value.Pointer); ok {
			sent, at := own.Field(channelSent), own.Origin
			// The list is copied, since paths that share its cells would overwrite each other's.
			m.Store(sent, m.Map(m.Load(sent), func(list value.Value) value.Value { return m.NewSlice(at, append(m.Elems(list), v), 0) }))
			return nil
		}
		u := m.Opaque(channel)
		m.StoreWithin(u, "", v)
		u.Lossy = value.Find(u.Labels, value.DryRun) != nil
		return nil
	})
}

func (m *Machine) close(channel value.Value) {
	if own, ok := channel.(value.Pointer); ok {
		m.Store(own.Field(channelClosed), value.Bool{Origin: own.Origin, Is: true})
	}
}

// receive returns <-channel. Code that tests whether the channel was closed has no use for its zero value.
func (m *Machine) receive(channel value.Value, tested bool, at value.Origin) value.Value {
	return m.withSent(channel, func(sent []value.Value, closed bool) value.Value {
		switch {
		case len(sent) == 0 && !closed:
			return m.unseen(channel, at)
		case closed && !tested:
			sent = append(sent, nil)
		}
		return m.anySent(sent)
	}, func() value.Value { return m.unseen(channel, at) })
}

func (m *Machine) rangeChannel(channel value.Value, at value.Origin, pass Pass) {
	blindly := func() { m.Repeat(func() { pass(m.unseen(channel, at), nil) }) }
	m.withSent(channel, func(sent []value.Value, closed bool) value.Value {
		switch {
		case len(sent) > 0:
			m.Repeat(func() { pass(m.anySent(sent), nil) })
		case !closed:
			blindly()
		}
		return nil
	}, func() value.Value { blindly(); return nil })
}

// withSent calls known with all that a channel can deliver, if that is on record.
func (m *Machine) withSent(channel value.Value, known func(sent []value.Value, closed bool) value.Value, otherwise func() value.Value) value.Value {
	own, ok := channel.(value.Pointer)
	if !ok || m.goroutines > 0 {
		return otherwise()
	}
	list := m.Load(own.Field(channelSent))
	if value.Leaves(list) > maxRangeChoices {
		list = m.Flatten(list)
	}
	return m.Split(list, func(list value.Value) value.Value {
		if _, lent := list.(*value.Unknown); lent {
			return otherwise()
		}
		return known(m.Elems(list), m.Possible(m.Truth(m.Load(own.Field(channelClosed)))))
	})
}

func (m *Machine) anySent(sent []value.Value) value.Value {
	sent = slices.Clone(sent)
	for i, raw := range sent {
		sent[i] = m.Element(raw)
	}
	return m.AnyOf(sent)
}

// unseen returns a value from a channel on which more may be sent than has been so far.
func (m *Machine) unseen(channel value.Value, at value.Origin) value.Value {
	source := m.Opaque(channel)
	if own, ok := channel.(value.Pointer); ok {
		source = &value.Unknown{Labels: m.Labels(own)}
		source.Lossy = value.Find(source.Labels, value.DryRun) != nil
		for _, raw := range m.Elems(m.Load(own.Field(channelSent))) {
			source.May = append(source.May, m.Element(raw))
		}
	}
	if m.goroutines > 0 && source.Source == nil {
		// A goroutine is evaluated where it starts, before it is known whether anything is sent.
		m.Assume(m.NewDecision(true))
	}
	elem := source.Elem()
	elem.Origin, elem.Why, elem.May = at, "it comes from a channel", source.May
	return elem
}
