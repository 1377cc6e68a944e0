package spelling

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// document is a text cut into prose and code, in order.
type document struct {
	text    string
	regions []region
	// looseBacktick says that a backtick is unmatched, and would pair with one that a fix adds.
	looseBacktick bool
}

// region is a stretch of prose, the inside of a code span, or a line of a fenced block.
type region struct {
	span
	code bool
}

// markdown knows CommonMark's block structure and code spans, and nothing that
// could hide one: HTML, links and indented blocks are all prose.
var markdown = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(shallow{parser.NewListParser()}, 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(shallow{parser.NewBlockquoteParser()}, 800),
			util.Prioritized(indentedParagraphs{parser.NewParagraphParser()}, 1000),
		),
		parser.WithInlineParsers(util.Prioritized(parser.NewCodeSpanParser(), 100)),
	)
})

type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }

// maxNesting is how deeply lists and quotes are followed. goldmark's time grows with its square.
const maxNesting = 32

type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if len(pc.OpenedBlocks()) >= maxNesting {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

func parse(source string) document {
	doc := document{text: source}
	if strings.Contains(source, "`") || strings.Contains(source, "~~~") {
		doc.collect(markdown().Parse(text.NewReader([]byte(source))))
	}
	doc.regions = append(doc.regions, region{span: span{doc.covered(), len(source)}})
	return doc
}

func (d *document) collect(n ast.Node) {
	switch n := n.(type) {
	case *ast.CodeSpan:
		first, hasText := n.FirstChild().(*ast.Text)
		if last, ok := n.LastChild().(*ast.Text); hasText && ok {
			d.addCode(first.Segment.Start, last.Segment.Stop)
		}
		return
	case *ast.FencedCodeBlock:
		for _, line := range n.Lines().Sliced(0, n.Lines().Len()) {
			d.addCode(line.Start, line.Stop)
		}
	case *ast.Text:
		d.looseBacktick = d.looseBacktick || strings.Contains(d.text[n.Segment.Start:n.Segment.Stop], "`")
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		d.collect(child)
	}
}

func (d *document) addCode(start, end int) {
	if code := (span{max(start, d.covered()), end}).trimmed(d.text); !code.empty() {
		d.regions = append(d.regions, region{span: span{d.covered(), code.start}}, region{span: code, code: true})
	}
}

func (d *document) covered() int {
	if len(d.regions) == 0 {
		return 0
	}
	return d.regions[len(d.regions)-1].end
}
