package fix

import (
	"bytes"
	"go/format"
	"slices"
)

var (
	lf   = []byte("\n")
	crlf = []byte("\r\n")
	bom  = []byte("\uFEFF")
)

// gofmt formats src, but for its line ends and byte order mark.
func gofmt(src []byte) ([]byte, error) {
	formatted, err := format.Source(bare(src))
	return SavedLike(src, formatted), err
}

func bare(src []byte) []byte { return bytes.ReplaceAll(bytes.TrimPrefix(src, bom), crlf, lf) }

// SavedLike returns src with the line ends and the byte order mark of original.
// Where those are mixed, each line takes the end that the line of that number had.
func SavedLike(original, src []byte) []byte {
	var out []byte
	if bytes.HasPrefix(original, bom) {
		out = append(out, bom...)
	}
	models := bytes.SplitAfter(original, lf)
	end := lf
	for i, line := range bytes.SplitAfter(bare(src), lf) {
		if i < len(models) && bytes.HasSuffix(models[i], lf) {
			end = lineEnd(models[i])
		}
		if text, ended := bytes.CutSuffix(line, lf); ended {
			line = slices.Concat(text, end)
		}
		out = append(out, line...)
	}
	return out
}

func lineEnd(line []byte) []byte {
	if bytes.HasSuffix(line, crlf) {
		return crlf
	}
	return lf
}
