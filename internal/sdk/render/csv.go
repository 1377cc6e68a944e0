package render

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rtakit/rta/sdk/view"
)

func writeCSV(w io.Writer, v view.View) error {
	s := sheet{out: csv.NewWriter(w)}
	s.view(v)
	s.out.Flush()
	return s.out.Error()
}

type sheet struct {
	out    *csv.Writer
	record []string
}

func (s *sheet) view(v view.View) {
	switch v := v.(type) {
	case view.Text:
		s.row("text")
		s.row(v.Body)
	case view.KeyValue:
		s.row("key", "value")
		for _, pair := range v.Pairs {
			s.row(pair.Key, pair.Value)
		}
	case view.Table:
		s.row(columnNames(v)...)
		for _, row := range v.Rows {
			s.row(row...)
		}
	case view.Tree:
		s.row("depth", "label", "detail")
		s.nodes(v.Roots, 0)
	case view.Sections:
		s.sections(v.Items)
	case *view.Error:
		s.row("code", "message", "hint")
		s.row(v.Code, v.Message, v.Hint)
	}
}

func (s *sheet) nodes(nodes []view.Node, depth int) {
	for _, n := range nodes {
		s.row(strconv.Itoa(depth), n.Label, n.Detail)
		s.nodes(n.Children, depth+1)
	}
}

// sections writes one block under each title, with an empty line between blocks.
func (s *sheet) sections(items []view.Section) {
	for i, item := range items {
		if i > 0 {
			s.row()
		}
		s.row(heading(item))
		s.view(item.View)
	}
}

func (s *sheet) row(cells ...string) {
	s.record = s.record[:0]
	for _, cell := range cells {
		s.record = append(s.record, defuse(Inert(cell)))
	}
	_ = s.out.Write(s.record) // Error reports it after the last row.
}

// defuse puts an apostrophe before a cell that a spreadsheet would evaluate.
func defuse(cell string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(cell, unicode.IsSpace))
	if !strings.ContainsRune("=+-@＝＋－＠", first) || cell == "-" || signedNumber(cell) {
		return cell
	}
	return "'" + cell
}

func signedNumber(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil && strings.Trim(cell, "+-.0123456789eE") == ""
}
