package render

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"github.com/rtakit/rta/sdk/view"
)

// style is an ANSI graphic rendition.
type style string

const (
	unstyled style = ""
	bold     style = "1"
	faint    style = "2"
	alarm    style = "1;31"
)

func writePretty(w io.Writer, v view.View, color bool) error {
	p := printer{out: bufio.NewWriter(w), color: color}
	p.view(v)
	return p.out.Flush()
}

type printer struct {
	out   *bufio.Writer
	color bool
}

func (p printer) print(texts ...string) {
	for _, text := range texts {
		_, _ = p.out.WriteString(text) // Flush reports it.
	}
}

func (p printer) styled(s style, text string) string {
	if !p.color || s == unstyled {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (p printer) view(v view.View) {
	switch v := v.(type) {
	case view.Text:
		if v.Body != "" {
			p.print(hanging(v.Body, 0), "\n")
		}
	case view.KeyValue:
		p.pairs(v.Pairs)
	case view.Table:
		p.table(v)
	case view.Tree:
		for _, root := range v.Roots {
			p.node(root, "", "")
		}
	case view.Sections:
		p.sections(v.Items)
	case *view.Error:
		p.failure(v)
	}
}

// hanging returns text with every line but the first indented.
func hanging(text string, indent int) string {
	return strings.ReplaceAll(strings.TrimSuffix(Inert(text), "\n"), "\n", "\n"+padding(indent))
}

func (p printer) pairs(pairs []view.Pair) {
	var keys column
	for _, pair := range pairs {
		keys.fit(InertLine(pair.Key))
	}
	for _, pair := range pairs {
		key := InertLine(pair.Key)
		p.print(p.styled(bold, key))
		if pair.Value != "" {
			p.print(keys.slack(key), gutter, hanging(pair.Value, keys.width+len(gutter)))
		}
		p.print("\n")
	}
}

func (p printer) node(n view.Node, branch, trunk string) {
	p.print(branch, InertLine(n.Label))
	if n.Detail != "" {
		p.print(gutter, p.styled(faint, InertLine(n.Detail)))
	}
	p.print("\n")
	for i, child := range n.Children {
		if i < len(n.Children)-1 {
			p.node(child, trunk+"├── ", trunk+"│   ")
		} else {
			p.node(child, trunk+"└── ", trunk+"    ")
		}
	}
}

func (p printer) sections(items []view.Section) {
	for i, item := range items {
		if i > 0 {
			p.print("\n")
		}
		if title := heading(item); title != "" {
			p.print(p.styled(bold, InertLine(title)), "\n")
		}
		p.view(item.View)
	}
}

func heading(s view.Section) string { return cmp.Or(s.Title, s.ID) }

func (p printer) failure(e *view.Error) {
	p.print(p.styled(alarm, "error:"), " ", hanging(e.Message, len("error: ")))
	if e.Code != "" {
		p.print(" ", p.styled(faint, "("+InertLine(e.Code)+")"))
	}
	p.print("\n")
	if e.Hint != "" {
		p.print(p.styled(bold, "hint:"), " ", hanging(e.Hint, len("hint: ")), "\n")
	}
}
