package mutation

import (
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// post is the witnesses to a POST, which is as often a search, a count or a login as a change.
type post struct {
	// name is that of the library's function, and echoed says that its source holds the same verb.
	name   witness.Testimony
	echoed bool
	// mute says that the function gives nothing back but an error, and opensClient that it returns what holds a connection.
	mute, opensClient bool
	paths             []string
	// texts may hold a GraphQL document.
	texts []string
	// habit says whether the library's reads are POSTs. It is nil for the plugin's own request.
	habit func() witness.Testimony
}

func (p post) judge() external.Verdict {
	const what = "sends an HTTP POST"
	path := p.path()
	switch document := witness.GraphQL(p.texts); {
	case document.ForWrite():
		return external.Changes("sends a GraphQL mutation")
	case document.ForRead(), p.reads(path):
		return external.Verdict{}
	case p.writes(path):
		return removing(removing(external.Changes(what), p.name), path)
	}
	return external.MayChange(what)
}

func (p post) path() (said witness.Testimony) {
	for _, path := range p.paths {
		if t := witness.Path(path); t.Kind > said.Kind {
			said = t
		} else if witness.IsTokenEndpoint(path) && said.Kind == witness.Silent {
			said = witness.Name("login")
		}
	}
	return said
}

func (p post) usually(kind witness.Kind) bool { return p.habit != nil && p.habit().Kind == kind }

func (p post) reads(path witness.Testimony) bool {
	switch {
	case p.name.ForWrite(), path.Kind == witness.Writes:
		return false
	case p.name.Kind == witness.Computes, path.Kind == witness.Computes, path.Kind == witness.Local, wordlist.Has("ping version whoami health", p.name.Verb):
		return true
	case path.ForRead():
		return p.name.OnlyFetches() || !p.usually(witness.Writes)
	case p.name.Kind == witness.Local:
		return wordlist.Has("login logout auth authenticate dial begin", p.name.Verb) || p.opensClient && p.usually(witness.Reads)
	}
	return p.name.ForRead() && (p.usually(witness.Reads) || p.name.Kind == witness.Reads && p.echoed && !p.usually(witness.Writes))
}

func (p post) writes(path witness.Testimony) bool {
	switch {
	case p.name.ForRead(), path.ForRead() && p.name.Kind != witness.Writes:
		return false
	case p.name.ForWrite():
		return path.ForWrite() || p.echoed || p.usually(witness.Writes) || !p.name.MayOnlyAnswer() && p.usually(witness.MayWrite)
	}
	return path.Kind == witness.Writes || (path.ForWrite() || p.mute) && p.usually(witness.Writes)
}

func (op operation) post(name witness.Testimony) post {
	p := post{name: name, echoed: op.echoes(name), mute: op.Mute, opensClient: op.Opens != 0 && op.call.Type == "", habit: op.habit}
	for _, part := range append(op.requestBuilders(), op) {
		p.paths = append(p.paths, part.Paths...)
		if at := paramNamed(part.Summary, urlParams+" path endpoint"); at > 0 && (part.call.Name == "Post" || paramNamed(part.Summary, "method") > 0) {
			p.paths = append(p.paths, part.param(at).Text())
		}
		for _, a := range part.call.Args {
			p.texts = append(p.texts, textsIn(a, maxDepth)...)
		}
	}
	switch {
	case name.Verb == "post" && paramNamed(op.Summary, urlParams+" path") > 0:
		p.name, p.habit = witness.Testimony{}, nil // a general client's, which says no more than the method
	case op.call.Name == "New" && len(op.Paths) > 0:
		p.name = nameOf("create")
	}
	if p.name.Kind == witness.Writes {
		p.texts = nil // the text of an issue may well be a query
	}
	return p
}

// habit says that a POST is a write where the library hardly ever reads by one, may be where it seldom does, and is nothing special where it mostly does.
func (op operation) habit() witness.Testimony {
	const fewest = 4
	switch h := op.table.libraries.Habit(op.call.Package); {
	case h.Reads > 0 && h.ByPost*8 <= h.Reads:
		return witness.Testimony{Kind: witness.Writes}
	case h.Reads >= fewest && h.ByPost*2 >= h.Reads:
		return witness.Testimony{Kind: witness.Reads}
	case h.ByPost*2 < h.Reads:
		return witness.Testimony{Kind: witness.MayWrite}
	}
	return witness.Testimony{}
}

// onlyLogsIn reports whether a POST beside the GET of an operation that gives something back is the one that most of the library's reads have.
func (op operation) onlyLogsIn(name witness.Testimony) bool {
	if op.Mute || name.Kind == witness.Writes || op.post(name).path().ForWrite() {
		return false
	}
	h := op.table.libraries.Habit(op.call.Package)
	return h.BesidePost*2 > h.Reads
}
