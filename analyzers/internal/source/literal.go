package source

import (
	"go/ast"
	"go/token"
	"strconv"
	"strings"
	"unicode/utf8"
)

// PosInLiteral returns where the byte at offset in a string literal's value is written.
func PosInLiteral(fset *token.FileSet, lit *ast.BasicLit, offset int) token.Pos {
	body := lit.Value[1 : len(lit.Value)-1]
	if IsRaw(lit) {
		return posInRaw(fset.File(lit.Pos()), lit.Pos()+1, body[:min(offset, len(body))])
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

// posInRaw counts by lines, because the scanner drops carriage returns from a raw string.
func posInRaw(file *token.File, start token.Pos, before string) token.Pos {
	lines := strings.Count(before, "\n")
	if lines == 0 {
		return start + token.Pos(len(before))
	}
	lineStart := file.LineStart(file.PositionFor(start, false).Line + lines)
	return lineStart + token.Pos(len(before)-strings.LastIndexByte(before, '\n')-1)
}

// IsRaw reports whether a string literal is written in back quotes.
func IsRaw(lit *ast.BasicLit) bool { return lit.Value[0] == '`' }
