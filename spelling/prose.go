package spelling

import "strings"

// inProse finds every flag, and every command line of the plugin's own.
func (s Speller) inProse(doc document, prose region) []hit {
	var hits []hit
	text := doc.text[:prose.end]
	for i := prose.start; i < prose.end; i++ {
		if h, ok := s.ownCommandAt(text, i); ok {
			end := flagsEnd(text, h.End)
			if end > h.End {
				h.Replacement = ""
			}
			hits, i = append(hits, h), end-1
		} else if f, ok := flagAt(text, i); ok {
			hits, i = append(hits, proseFlag(doc, f)), f.end-1
		}
	}
	return hits
}

func proseFlag(doc document, f flag) hit {
	h := f.hit(doc.text)
	const changesSpans = "`\\"
	if !doc.looseBacktick && !strings.ContainsRune(changesSpans, runeBefore(doc.text, f.start)) && runeAt(doc.text, f.end) != '`' {
		h.input, h.rewrite = strings.TrimPrefix(f.in(doc.text), "--"), "`"+f.name+"`"
	}
	return h
}

// flagsEnd skips the flags that belong to a command line, each after at most one
// other word, so that they are not reported again.
func flagsEnd(text string, end int) int {
	for {
		next := wordAfter(text, end)
		f, ok := flagAt(text, next.start)
		if !ok && !next.empty() {
			f, ok = flagAt(text, wordAfter(text, next.end).start)
		}
		if !ok {
			return end
		}
		end = f.end
	}
}
