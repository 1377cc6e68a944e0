package library

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
)

const (
	// nearby is how many calls deep a word or a path still describes the operation, and not the machinery under it.
	nearby   = 3
	maxWords = 48
	maxWord  = 80
)

// evidence gathers a summary.
type evidence struct {
	summary *Summary
	// pathDepth is the depth of the summary's paths, if it has any.
	pathDepth int
}

var (
	urlPath     = regexp.MustCompile(`^[^\s]*/[^\s]*$`)
	commandLine = regexp.MustCompile(`^[A-Z]{3,} [^a-z]*(%[a-z][^a-z]*)*$`)
	mediaType   = regexp.MustCompile(`^(application|text|multipart|image|\*)/`)
)

func (e *evidence) constant(text outline.Text, reach outline.Reach, depth int) {
	s := string(text.Fill(func(int) outline.Text { return outline.Hole }))
	if depth == 0 && e.summary.Command == "" && len(s) <= maxWord {
		e.summary.Command = s
	}
	if method, path, ok := strings.Cut(s, " /"); ok && witness.IsMethod(method) {
		e.method(method, reach)
		s = "/" + path
	}
	switch {
	case witness.IsMethod(s):
		e.method(s, reach)
		e.word(s, reach, depth)
	case depth > nearby || reach == outline.Perhaps:
	case urlPath.MatchString(s) && !mediaType.MatchString(s):
		e.path(s, depth)
	case strings.HasPrefix(s, "mutation"), strings.HasPrefix(s, "query"):
		e.word(s[:min(len(s), maxWord)], reach, depth)
	case commandLine.MatchString(s):
		e.word(strings.Fields(s)[0], reach, depth)
	case strings.HasSuffix(s, "\r\n") && strings.TrimSpace(s) != "":
		e.word(strings.ToUpper(strings.Fields(s)[0]), reach, depth)
	case !strings.Contains(strings.TrimSpace(s), " "):
		e.word(s, reach, depth)
	}
}

// showsRequest reports whether both a method and the call that sends it were found, short of any guess.
// A GET may only prepare for a write, unless the function is named like a read.
func (s *Summary) showsRequest(readsByName bool) bool {
	return slices.ContainsFunc(s.Methods, func(m Method) bool {
		return m.Reach < outline.Perhaps && (readsByName || !witness.Method(m.Name).ForRead())
	}) &&
		slices.ContainsFunc(s.Primitives, func(p Primitive) bool { return p.Package == "net/http" && p.Reach < outline.Perhaps })
}

func (e *evidence) method(name string, reach outline.Reach) {
	if i := slices.IndexFunc(e.summary.Methods, func(m Method) bool { return m.Name == name }); i >= 0 {
		e.summary.Methods[i].Reach = min(reach, e.summary.Methods[i].Reach)
	} else {
		e.summary.Methods = append(e.summary.Methods, Method{name, reach})
	}
}

func (e *evidence) path(path string, depth int) {
	if e.summary.Paths == nil || depth < e.pathDepth {
		e.summary.Paths, e.pathDepth = nil, depth
	}
	if depth == e.pathDepth && !slices.Contains(e.summary.Paths, path) {
		e.summary.Paths = append(e.summary.Paths, path)
	}
}

func (e *evidence) word(word string, reach outline.Reach, depth int) {
	if depth > nearby || reach == outline.Perhaps || len(word) > maxWord || slices.Contains(e.summary.Words, word) {
		return
	}
	telling := witness.IsWriteWord(word) || strings.HasSuffix(word, "Request")
	if (telling || len(e.summary.Words) < maxWords) && witness.HasVerb(word) {
		e.summary.Words = append(e.summary.Words, word)
	}
}

func (e *evidence) primitive(name Func, v visit) {
	found := Primitive{Func: name, Reach: v.reach}
	for _, arg := range v.args {
		found.Args = append(found.Args, arg.Text)
	}
	all := e.summary.Primitives
	if i := slices.IndexFunc(all, func(p Primitive) bool { return p.Func == name && slices.Equal(p.Args, found.Args) }); i >= 0 {
		all[i].Reach = min(all[i].Reach, v.reach)
	} else {
		e.summary.Primitives = append(e.summary.Primitives, found)
	}
}
