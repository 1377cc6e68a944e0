package view

// Map returns a copy of v with change applied to every text in it. It masks v
// first, so that change never sees a redacted value and cannot uncover one.
func Map(v View, change func(string) string) View {
	return rewrite(Masked(v), textMapper(change).view)
}

type textMapper func(string) string

func (m textMapper) view(v View) View {
	switch v := v.(type) {
	case Text:
		return Text{Body: m(v.Body)}
	case KeyValue:
		return KeyValue{Pairs: mapped(v.Pairs, m.pair), Redacted: m.list(v.Redacted)}
	case Table:
		return Table{Columns: mapped(v.Columns, m.column), Rows: mapped(v.Rows, m.list), Total: v.Total, Redacted: m.list(v.Redacted)}
	case Tree:
		return Tree{Roots: mapped(v.Roots, m.node)}
	case Sections:
		return Sections{Items: mapped(v.Items, m.heading)}
	case *Error:
		return &Error{Code: m(v.Code), Message: m(v.Message), Hint: m(v.Hint), Refusal: v.Refusal}
	}
	return v
}

func (m textMapper) list(texts []string) []string { return mapped(texts, m) }

func (m textMapper) pair(p Pair) Pair { return Pair{Key: m(p.Key), Value: m(p.Value)} }

func (m textMapper) column(c Column) Column {
	return Column{Name: m(c.Name), Kind: ColumnKind(m(string(c.Kind)))}
}

func (m textMapper) node(n Node) Node {
	return Node{Label: m(n.Label), Detail: m(n.Detail), Children: mapped(n.Children, m.node)}
}

func (m textMapper) heading(s Section) Section {
	return Section{ID: m(s.ID), Title: m(s.Title), View: s.View}
}
