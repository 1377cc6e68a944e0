package suitetest

import (
	"go/scanner"
	"go/token"
	"iter"
	"strings"
)

// literals yields the offsets at which each string literal of a file starts and ends.
func literals(source string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		var s scanner.Scanner
		file := token.NewFileSet().AddFile("", -1, len(source))
		s.Init(file, []byte(source), nil, 0)
		for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
			if tok != token.STRING {
				continue
			}
			start := file.Offset(pos)
			end := start + len(text)
			if text[0] == '`' { // the scanner drops a raw string's carriage returns
				end = start + 2 + strings.IndexByte(source[start+1:], '`')
			}
			if !yield(start, end) {
				return
			}
		}
	}
}
