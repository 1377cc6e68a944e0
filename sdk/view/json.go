package view

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// document is the JSON form of every view. A view's main list is written even
// when it is empty, so that a reader can range over it unchecked.
type document struct {
	Type     string     `json:"type"`
	Body     *string    `json:"body,omitzero"`
	Pairs    []Pair     `json:"pairs,omitzero"`
	Columns  []Column   `json:"columns,omitzero"`
	Rows     [][]string `json:"rows,omitzero"`
	Records  []record   `json:"records,omitzero"`
	Total    int        `json:"total,omitzero"`
	Redacted []string   `json:"redacted,omitempty"`
	Roots    []Node     `json:"roots,omitzero"`
	Items    []item     `json:"items,omitzero"`
	Code     string     `json:"code,omitzero"`
	Message  string     `json:"message,omitzero"`
	Hint     string     `json:"hint,omitzero"`
	Refusal  bool       `json:"refusal,omitzero"`
}

type item struct {
	ID    string   `json:"id,omitzero"`
	Title string   `json:"title"`
	View  document `json:"view"`
}

// Marshal returns v, masked, as one line of JSON. No view at all is written as an empty [Text].
func Marshal(v View) ([]byte, error) { return marshal(v, func(*document) {}) }

// MarshalWithRecords is [Marshal] for other people's programs: a table also has
// its rows as "records", which are objects by column name.
func MarshalWithRecords(v View) ([]byte, error) { return marshal(v, (*document).addRecords) }

func marshal(v View, complete func(*document)) ([]byte, error) {
	if exceeds(v, MaxDepth) {
		return nil, errTooDeep()
	}
	d := documentOf(Masked(v))
	complete(&d)
	return compactJSON(d)
}

func compactJSON(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}

// Unmarshal reads what [Marshal] wrote.
func Unmarshal(data []byte) (View, error) {
	var d document
	if err := json.Unmarshal(data, &d); err != nil {
		return nil, fmt.Errorf("reading a view: %w", err)
	}
	v, err := d.view()
	if err == nil && exceeds(v, MaxDepth) {
		return nil, errTooDeep()
	}
	return v, err
}

func documentOf(v View) document {
	switch v := v.(type) {
	case KeyValue:
		return document{Type: "keyvalue", Pairs: present(v.Pairs), Redacted: v.Redacted}
	case Table:
		return document{Type: "table", Columns: present(v.Columns), Rows: present(mapped(v.Rows, present)), Total: v.Total, Redacted: v.Redacted}
	case Tree:
		return document{Type: "tree", Roots: present(v.Roots)}
	case Sections:
		return document{Type: "sections", Items: present(mapped(v.Items, itemOf))}
	case *Error:
		return document{Type: "error", Code: v.Code, Message: v.Message, Hint: v.Hint, Refusal: v.Refusal}
	}
	text, _ := v.(Text)
	return document{Type: "text", Body: &text.Body}
}

func itemOf(s Section) item { return item{ID: s.ID, Title: s.Title, View: documentOf(s.View)} }

func present[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

func (d document) view() (View, error) {
	switch d.Type {
	case "text":
		if d.Body == nil {
			return Text{}, nil
		}
		return Text{Body: *d.Body}, nil
	case "keyvalue":
		return KeyValue{Pairs: d.Pairs, Redacted: d.Redacted}, nil
	case "table":
		return Table{Columns: d.Columns, Rows: d.Rows, Total: d.Total, Redacted: d.Redacted}, nil
	case "tree":
		return Tree{Roots: d.Roots}, nil
	case "sections":
		return d.sections()
	case "error":
		return &Error{Code: d.Code, Message: d.Message, Hint: d.Hint, Refusal: d.Refusal}, nil
	}
	return nil, fmt.Errorf("reading a view: unknown type %q", d.Type)
}

func (d document) sections() (View, error) {
	items := make([]Section, len(d.Items))
	for i, it := range d.Items {
		v, err := it.View.view()
		if err != nil {
			return nil, err
		}
		items[i] = Section{ID: it.ID, Title: it.Title, View: v}
	}
	return Sections{Items: items}, nil
}
