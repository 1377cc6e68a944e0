package stdlib

import (
	"net/textproto"
	"net/url"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func webModels() map[string]model {
	all := map[string]model{
		"net/http.NewRequest":            func(c call) value.Value { return c.request(c.arg(0), c.arg(1)) },
		"net/http.NewRequestWithContext": func(c call) value.Value { return c.request(c.arg(1), c.arg(2)) },
		"net/http.Request.WithContext":   copyRequest,
		"net/http.Request.Clone":         cloneRequest,
		"net/http.Request.SetBasicAuth":  setBasicAuth,
		"net/url.Parse":                  func(c call) value.Value { return c.object() },
		"net/url.URL.String":             pure(spellURL),
		"net/url.URL.Query":              query,
		"net/http.Client.Do":             send,
	}
	for t, key := range map[string]func(call) value.Value{"net/url.Values.": func(c call) value.Value { return c.arg(1) }, "net/http.Header.": headerKey} {
		all[t+"Get"] = onMap(func(c call) value.Value { return c.Map(c.Lookup(c.arg(0), key(c))[0], c.firstOf) })
		all[t+"Add"] = onMap(func(c call) value.Value {
			c.Put(c.arg(0), key(c), c.Append(c.Lookup(c.arg(0), key(c))[0], c.NewSlice(c.At, c.Args[2:], 0), nil, c.At))
			return nil
		})
		all[t+"Set"] = onMap(func(c call) value.Value {
			c.NoteEntry(c.arg(0).(value.Map).Cell, c.Args[1], c.Args[2], c.At)
			c.Put(c.arg(0), key(c), c.NewSlice(c.At, c.Args[2:], 0))
			return nil
		})
	}
	return all
}

func (c call) request(method, target value.Value) value.Value {
	// The URL keeps its text for the rules to read, and no labels: most of its fields are no secret.
	address := c.Map(target, func(target value.Value) value.Value {
		spelled := c.result()
		spelled.Spelled = &value.Text{Origin: c.At, Pieces: value.PiecesOf(target)}
		return &value.Struct{Origin: c.At, Rest: spelled}
	})
	return c.object(value.Field{Name: "Method", Value: method}, value.Field{Name: "URL", Value: c.NewPointer(address, c.At)},
		value.Field{Name: "Header", Value: c.NewMap(c.At)})
}

// spellURL knows a URL whose only parts are known texts.
func spellURL(c call) value.Value {
	written, known := c.Deref(c.arg(0), c.At).(*value.Struct)
	if !known || written.Rest != nil {
		return c.external()
	}
	var u url.URL
	parts := map[string]*string{"Scheme": &u.Scheme, "Host": &u.Host, "Path": &u.Path, "RawQuery": &u.RawQuery, "Fragment": &u.Fragment}
	for _, f := range written.Fields {
		text, known := value.AsString(f.Value)
		if !known || parts[f.Name] == nil {
			return c.external()
		}
		*parts[f.Name] = text
	}
	return c.text(u.String())
}

// query returns a map of its own, so that what is set in it is known by its key.
func query(c call) value.Value {
	parameters := c.NewMap(c.At)
	c.SetCell(parameters.Cell, &value.Entries{Origin: c.At, Rest: c.result()})
	return parameters
}

func setBasicAuth(c call) value.Value {
	if header, known := c.Field(c.Deref(c.arg(0), c.At), "Header").(value.Map); known {
		c.Put(header, c.text("Authorization"), c.NewSlice(c.At, []value.Value{c.mixture(c.Args[1:]...)}, 0))
	}
	return nil
}

func copyRequest(c call) value.Value { return c.NewPointer(c.Deref(c.arg(0), c.At), c.At) }

// cloneRequest also copies the header and the URL.
func cloneRequest(c call) value.Value {
	return c.NewPointer(c.Map(c.Deref(c.arg(0), c.At), func(original value.Value) value.Value {
		request, known := original.(*value.Struct)
		if !known {
			return original
		}
		if header, ok := request.Get("Header").(value.Map); ok {
			request = request.With("Header", cloneMap(c.with([]value.Value{header})))
		}
		if address, ok := request.Get("URL").(value.Pointer); ok {
			request = request.With("URL", c.NewPointer(c.Load(address.Address), c.At))
		}
		return request
	}), c.At)
}

// send hands the request to the client's transport if that is the plugin's own, which may hold it back.
func send(c call) value.Value {
	return c.Split(c.Field(c.Deref(c.arg(0), c.At), "Transport"), func(transport value.Value) value.Value {
		own, ok := transport.(*value.Interface)
		if !ok || c.Func(ir.BinderKey(own.Type.Named(), "RoundTrip")) == nil {
			return c.external()
		}
		return c.Apply(c.Method(own, ir.NewCallee("net/http", "RoundTripper", "RoundTrip"), c.At), 2, c.arg(1))
	})
}

// onMap runs a model if the receiver is a map that the interpreter made.
func onMap(m model) model {
	return onFirst(func(c call) value.Value {
		if _, known := c.arg(0).(value.Map); known {
			return m(c)
		}
		return c.external()
	})
}

func (c call) firstOf(list value.Value) value.Value {
	if elems := c.Elems(list); len(elems) > 0 {
		return c.Element(elems[0])
	}
	return nil
}

func headerKey(c call) value.Value {
	if key, known := value.AsString(c.arg(1)); known {
		return c.text(textproto.CanonicalMIMEHeaderKey(key))
	}
	return c.arg(1)
}
