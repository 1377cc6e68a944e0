// Package view holds the answers a capability can give. A view is data: the
// host decides how it looks at a terminal, in the TUI and to an agent.
package view

// View is a [Text], [KeyValue], [Table], [Tree], [Sections] or [*Error].
// A pointer to one, or a struct that embeds one, stands for that view.
type View interface {
	// plain returns the view itself. Method promotion makes it undo pointers and embedding.
	plain() View
}

// RevealKey is the key of the pair that a masked view adds to say which call
// reveals what it withholds. The pair's value comes from Surface.Call.
const RevealKey = "reveal"

// Text is prose.
type Text struct {
	Body string
}

// KeyValue describes one record.
type KeyValue struct {
	Pairs []Pair
	// Redacted lists the keys whose values are masked for every reader.
	Redacted []string
}

// Pair is one line of a [KeyValue].
type Pair struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Table lists records, with one cell for each column in every row.
type Table struct {
	Columns []Column
	Rows    [][]string
	// Total counts the records that exist, when Rows holds only some of them.
	Total int
	// Redacted lists the columns whose cells are masked for every reader.
	Redacted []string
}

// Column heads one column of a [Table].
type Column struct {
	Name string     `json:"name"`
	Kind ColumnKind `json:"kind,omitempty"`
}

// ColumnKind says what a column's cells hold. Quantities are aligned to the right.
type ColumnKind string

// The kinds of column.
const (
	KindText      ColumnKind = ""
	KindNumber    ColumnKind = "number"
	KindBytes     ColumnKind = "bytes"
	KindPercent   ColumnKind = "percent"
	KindDuration  ColumnKind = "duration"
	KindTimestamp ColumnKind = "timestamp"
	KindStatus    ColumnKind = "status"
)

// Quantity reports whether cells of this kind are amounts.
func (k ColumnKind) Quantity() bool {
	return k == KindNumber || k == KindBytes || k == KindPercent || k == KindDuration
}

// Tree shows a hierarchy.
type Tree struct {
	Roots []Node
}

// Node is one entry of a [Tree].
type Node struct {
	Label    string `json:"label"`
	Detail   string `json:"detail,omitempty"`
	Children []Node `json:"children,omitempty"`
}

// Sections joins several views into one page.
type Sections struct {
	Items []Section
}

// Section is one part of a page. Programs find it by ID, and people by Title.
type Section struct {
	ID, Title string
	View      View
}

func (t Text) plain() View      { return t }
func (kv KeyValue) plain() View { return kv }
func (t Table) plain() View     { return t }
func (t Tree) plain() View      { return t }
func (s Sections) plain() View  { return s }
func (e *Error) plain() View    { return e }
