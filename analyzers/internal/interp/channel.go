package interp

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// A channel that is made outside Exact points to a struct with these fields. A receive
// yields any of the values sent so far, and a send or a close wakes the goroutines that receive.
// Any other channel is an unknown that takes on what is sent.
const (
	channelSent   = "sent"
	channelClosed = "closed"
	// channelFull says that nothing has been received since the last send.
	channelFull = "full"
)

func (m *Machine) newChannel(at value.Origin) value.Value {
	if m.Exact {
		return &value.Unknown{Origin: at, Why: "it is a channel", NonZero: true}
	}
	return m.NewPointer(&value.Struct{Origin: at}, at)
}

func (m *Machine) send(channel, v value.Value) {
	m.signal(channel, func(own value.Pointer) {
		sent := own.Field(channelSent)
		m.Store(own.Field(channelFull), value.Bool{Origin: own.Origin, Is: true})
		// The list is copied, since paths that share its cells would overwrite each other's.
		m.Store(sent, m.Map(m.Load(sent), func(list value.Value) value.Value { return m.NewSlice(own.Origin, append(m.Elems(list), v), 0) }))
	}, func(u *value.Unknown) {
		m.StoreWithin(u, "", v)
		u.Approximate = value.Through(u.Labels, value.Steering) != nil
	})
}

func (m *Machine) close(channel value.Value) {
	m.signal(channel, func(own value.Pointer) {
		m.Store(own.Field(channelClosed), value.Bool{Origin: own.Origin, Is: true})
	}, func(*value.Unknown) {})
}

// signal changes a channel in one of two ways, and lets the goroutines that may wait on it run.
func (m *Machine) signal(channel value.Value, known func(value.Pointer), unknown func(*value.Unknown)) {
	m.Split(channel, func(channel value.Value) value.Value {
		switch channel := channel.(type) {
		case nil:
		case value.Pointer:
			known(channel)
			m.wake(m.waiters[channel.Cell])
		default:
			unknown(m.Opaque(channel))
			m.signalled = true
		}
		return nil
	})
}

// receive returns <-channel, and whether a send gave that.
func (m *Machine) receive(channel value.Value, at value.Origin) value.Tuple {
	received := m.withSent(channel, func(sent []value.Value, closed value.Decision) value.Value {
		if len(sent) == 0 {
			m.await(closed, at)
			return value.Tuple{nil, nil}
		}
		delivered := value.Tuple{m.anySent(sent), value.Bool{Origin: at, Is: true}}
		return m.Choose(m.Both(closed, m.NewDecision(true)), value.Tuple{nil, nil}, delivered)
	}, func(u *value.Unknown) value.Value { return value.Tuple{m.unseen(u, at), m.Unknown(at)} })
	return value.Tuple{value.Nth(received, 0), value.Nth(received, 1)}
}

// await goes on where a channel with nothing in it is closed. Elsewhere a goroutine waits to be run
// again. What the first goroutine waits for may come from one that is not known, so it perhaps goes on.
func (m *Machine) await(closed value.Decision, at value.Origin) {
	m.either(closed, func() {}, func() {
		if len(m.running) > 0 {
			m.block(at, "it blocks for ever")
		} else {
			m.Assume(m.NewDecision(true))
		}
	})
}

func (m *Machine) rangeChannel(channel value.Value, at value.Origin, pass Pass) {
	deliver := func() {
		m.withSent(channel, func(sent []value.Value, _ value.Decision) value.Value {
			if len(sent) > 0 {
				pass(m.anySent(sent), nil)
			}
			return nil
		}, func(u *value.Unknown) value.Value {
			if elem := m.unseen(u, at); !m.Dead {
				pass(elem, nil)
			}
			return nil
		})
	}
	m.Yield()
	m.repeat(widening(m.hasCountedSends(channel)), deliver)
}

// hasCountedSends reports whether it is known, on some path, how many values a channel has been sent.
func (m *Machine) hasCountedSends(channel value.Value) (counted bool) {
	m.Each(channel, func(channel value.Value) {
		if own, ok := channel.(value.Pointer); ok {
			m.Each(m.Load(own.Field(channelSent)), func(list value.Value) {
				sent, known := list.(value.Slice)
				counted = counted || known && !sent.Open
			})
		}
	})
	return counted
}

// withSent calls known with all that a channel can deliver, if that is on record.
func (m *Machine) withSent(channel value.Value, known func([]value.Value, value.Decision) value.Value, unknown func(*value.Unknown) value.Value) value.Value {
	m.Yield()
	return m.Split(channel, func(channel value.Value) value.Value {
		own, ok := channel.(value.Pointer)
		switch {
		case channel == nil:
			return known(nil, value.Never)
		case !ok:
			return unknown(m.Opaque(channel))
		}
		list := m.Load(own.Field(channelSent))
		if m.Possible(m.Truth(m.Load(own.Field(channelFull))).Not()) || !m.takesToken(list) {
			m.waitOn(own.Cell)
		}
		m.Store(own.Field(channelFull), nil)
		if value.Leaves(list) > maxRangeChoices {
			list = m.Flatten(list)
		}
		return m.Split(list, func(list value.Value) value.Value {
			if lent, ok := list.(*value.Unknown); ok {
				return unknown(m.ElemOf(lent))
			}
			return known(m.Elems(list), m.Truth(m.Load(own.Field(channelClosed))))
		})
	})
}

// takesToken reports whether a goroutine receives once from a channel that already has a value and no data, as
// one that releases a semaphore does. It has nothing to wait for, and need not be run again when more is sent.
func (m *Machine) takesToken(sent value.Value) bool {
	if len(m.running) == 0 || m.repeating > m.running[len(m.running)-1].repeating {
		return false
	}
	takes := true
	m.Each(sent, func(sent value.Value) {
		tokens := m.Elems(sent)
		takes = takes && len(tokens) > 0 && !slices.ContainsFunc(tokens, func(token value.Value) bool { return !isToken(m.Element(token)) })
	})
	return takes
}

func isToken(v value.Value) bool {
	empty, isStruct := v.(*value.Struct)
	return isStruct && len(empty.Fields) == 0 && empty.Rest == nil
}

func (m *Machine) anySent(sent []value.Value) value.Value {
	sent = slices.Clone(sent)
	for i, raw := range sent {
		sent[i] = m.Element(raw)
	}
	return m.AnyOf(sent, false)
}

// unseen returns a value from a channel whose senders are not all known.
func (m *Machine) unseen(channel *value.Unknown, at value.Origin) value.Value {
	switch {
	case len(m.running) == 0 || channel.Source != nil:
	case m.unsignalled:
		m.block(at, "nothing is sent to it")
	default:
		// It may be that nothing is ever sent.
		m.Assume(m.NewDecision(true))
	}
	elem := channel.Elem()
	elem.Origin, elem.Why, elem.May = at, "it comes from a channel", channel.May
	return elem
}
