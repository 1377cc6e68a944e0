package view

import "slices"

// Mask stands in for a redacted value, whatever its length.
const Mask = "••••••"

// Masked returns v with [Mask] in place of every redacted value. It leaves v as it is.
func Masked(v View) View {
	return rewrite(v, func(v View) View {
		switch v := v.(type) {
		case KeyValue:
			return v.masked()
		case Table:
			return v.masked()
		}
		return v
	})
}

func (kv KeyValue) masked() KeyValue {
	redacted := set(kv.Redacted)
	kv.Pairs = mapped(kv.Pairs, func(p Pair) Pair {
		if redacted[p.Key] {
			p.Value = Mask
		}
		return p
	})
	return kv
}

func (t Table) masked() Table {
	if len(t.Redacted) == 0 {
		return t
	}
	redacted := set(t.Redacted)
	hidden := mapped(t.Columns, func(c Column) bool { return redacted[c.Name] })
	t.Rows = mapped(t.Rows, func(row []string) []string {
		row = slices.Clone(row)
		for i := range row {
			// A cell beyond the last column may be a redacted one that slipped.
			if i >= len(hidden) || hidden[i] {
				row[i] = Mask
			}
		}
		return row
	})
	return t
}

func set(names []string) map[string]bool {
	members := make(map[string]bool, len(names))
	for _, name := range names {
		members[name] = true
	}
	return members
}
