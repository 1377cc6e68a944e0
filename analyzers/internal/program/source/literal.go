package source

import (
	"go/ast"
	"go/token"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Files finds places in the files of a pass.
type Files struct {
	fset     *token.FileSet
	byName   map[string]*ast.File
	literals map[*ast.File]map[token.Pos]*ast.BasicLit
}

// NewFiles indexes files.
func NewFiles(fset *token.FileSet, files []*ast.File) Files {
	f := Files{fset, map[string]*ast.File{}, map[*ast.File]map[token.Pos]*ast.BasicLit{}}
	for _, file := range files {
		if tokens := fset.File(file.FileStart); tokens != nil {
			f.byName[tokens.Name()] = file
		}
	}
	return f
}

// Span returns the range of a site, up to the end of its first line.
func (f Files) Span(site *ir.Site) (pos, end token.Pos) {
	tokens := f.fset.File(f.byName[site.File().Name].FileStart)
	pos, end = tokens.Pos(int(site.Start)), tokens.Pos(int(site.End))
	if line := site.Position().Line; line < tokens.LineCount() {
		end = min(end, tokens.LineStart(line+1)-1)
	}
	return pos, end
}

// Literal returns the string literal at a site, or nil.
func (f Files) Literal(site *ir.Site) *ast.BasicLit {
	file := f.byName[site.File().Name]
	if f.literals[file] == nil {
		f.literals[file] = map[token.Pos]*ast.BasicLit{}
		for n := range ast.Preorder(file) {
			if lit, ok := n.(*ast.BasicLit); ok && lit.Kind == token.STRING {
				f.literals[file][lit.Pos()] = lit
			}
		}
	}
	return f.literals[file][file.FileStart+token.Pos(site.Start)]
}

// Within returns where the byte at offset in a string literal's value is written.
func (f Files) Within(lit *ast.BasicLit, offset int) token.Pos {
	body := lit.Value[1 : len(lit.Value)-1]
	if isRaw(lit) {
		return withinRaw(f.fset.File(lit.Pos()), lit.Pos()+1, body[:min(offset, len(body))])
	}
	rest := body
	for offset > 0 && rest != "" {
		r, multibyte, tail, err := strconv.UnquoteChar(rest, '"')
		if err != nil {
			break
		}
		offset--
		if multibyte {
			offset -= utf8.RuneLen(r) - 1
		}
		rest = tail
	}
	return lit.Pos() + 1 + token.Pos(len(body)-len(rest))
}

// withinRaw counts by lines, because the scanner drops carriage returns from a raw string.
func withinRaw(file *token.File, start token.Pos, before string) token.Pos {
	lines := strings.Count(before, "\n")
	if lines == 0 {
		return start + token.Pos(len(before))
	}
	lineStart := file.LineStart(file.PositionFor(start, false).Line + lines)
	return lineStart + token.Pos(len(before)-strings.LastIndexByte(before, '\n')-1)
}

func isRaw(lit *ast.BasicLit) bool { return lit.Value[0] == '`' }

// Replace returns the fix that puts text in place of bytes from to to of a literal's value, or nil if that is not safe.
func (f Files) Replace(lit *ast.BasicLit, from, to int, text string) *analysis.SuggestedFix {
	file := f.byName[f.fset.File(lit.Pos()).Name()]
	whole, _ := strconv.Unquote(lit.Value)
	// A literal that is nothing but a flag may also be some program's argument.
	isProse := strings.Contains(whole[:from]+whole[to:], " ")
	if text == "" || !isProse || file == nil || ast.IsGenerated(file) || isRaw(lit) && strings.Contains(text, "`") {
		return nil
	}
	written := text
	if !isRaw(lit) {
		quoted := strconv.Quote(text)
		written = quoted[1 : len(quoted)-1]
	}
	return &analysis.SuggestedFix{
		Message:   "Write " + text,
		TextEdits: []analysis.TextEdit{{Pos: f.Within(lit, from), End: f.Within(lit, to), NewText: []byte(written)}},
	}
}
