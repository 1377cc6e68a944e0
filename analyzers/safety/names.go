package safety

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// These go by names alone, and so are notes.
var (
	readName        = Rules.Note("safety/read-name")
	idempotent      = Rules.Note("safety/idempotent")
	scopeAlso       = Rules.Note("safety/scope-also")
	unscoped        = Rules.Note("safety/unscoped")
	plainSecret     = Rules.Note("safety/plain-secret")
	openHost        = Rules.Note("safety/open-host")
	discardedInputs = Rules.Note("safety/discarded-inputs")
)

const (
	changingVerbs  = "rm remove delete del drop purge prune set add append put create update write send rename move mv stop kill restart revoke rotate"
	otherChanges   = "apply cancel clear close copy disable edit enable execute insert mark modify post reset save start store switch toggle upload upsert"
	repeatingVerbs = "add append restart"
	movingVerbs    = "rename copy move cp mv"
	destinations   = "to dest destination dst target into"
	secretNames    = "password passwd passphrase token secret apikey api-key secret-key private-key"
	pagingWords    = "page next continuation cursor resume"
	hostNames      = "host hostname url endpoint address addr server"
)

func oneOf(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

// SoundsLikeChange reports whether any word of a tool's name is a verb that changes something.
func SoundsLikeChange(name string) bool {
	return slices.ContainsFunc(nameWords.FindAllString(name, -1), func(word string) bool { return oneOf(strings.ToLower(word), changingVerbs+" "+otherChanges) })
}

var nameWords = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// endsInOneOf reports whether a name is one of a list, or ends in a hyphen and one.
func endsInOneOf(name, list string) bool {
	return slices.ContainsFunc(strings.Fields(list), func(word string) bool { return name == word || strings.HasSuffix(name, "-"+word) })
}

func guesses(t *decl.Handler) []check.Issue {
	var issues []check.Issue
	note := func(rule check.Rule, path plugin.ValuePath, format string, args ...any) {
		issues = append(issues, rule.OnValue(t.Plugin, t.ID, path, format, args...))
	}
	verb := t.ID[strings.LastIndexByte(t.ID, '.')+1:]
	if t.Safety == plugin.Read && oneOf(verb, changingVerbs) && !slices.ContainsFunc(t.Of(effects.Mutation), func(e effects.Event) bool { return e.Certain }) {
		note(readName, t.Path.Field("Safety"), "%q sounds like a change, and a Read needs no grant; declare it Write if it changes anything", verb)
	}
	if t.Idempotent && t.Safety != plugin.Read && oneOf(verb, repeatingVerbs) {
		note(idempotent, t.Path.Field("Idempotent"), "repeating %q usually changes something again, and clients retry an Idempotent call; drop Idempotent unless a repeat is harmless", verb)
	}
	if !t.Plugin.Known(t.Path.Field("Scope"), t.Path.Field("ScopeAlso"), t.Path.Field("HumanOnly")) {
		return issues
	}
	for i, f := range t.Inputs {
		if path := t.Path.Field("Inputs").Index(i); t.Plugin.Known(path) {
			if rule, message := guessAbout(t.Capability, verb, f); message != "" {
				note(rule, path.Field("Name"), message, f.Name)
			}
		}
	}
	// With NeedsGrant, registration has its own note.
	if i := slices.IndexFunc(t.Inputs, namesRecord); i >= 0 && t.Safety == plugin.Destructive && t.Scope == "" && !t.HumanOnly && !t.NeedsGrant {
		note(unscoped, t.Path.Field("Safety"), "a grant for this Destructive capability covers every record; set Scope to %q so that it can be narrowed to one", t.Inputs[i].Name)
	}
	return issues
}

func namesRecord(f plugin.Field) bool {
	isID := f.Type == plugin.Int && endsInOneOf(f.Name, "id pid")
	return f.Required && !f.Local && f.Options == nil && (isID || f.Type == plugin.String || f.Type == plugin.Path || f.Type == plugin.StringSlice)
}

// guessAbout returns a note on an input, as a format for its name.
func guessAbout(c plugin.Capability, verb string, f plugin.Field) (check.Rule, string) {
	isText := (f.Type == plugin.String || f.Type == plugin.Text || f.Type == plugin.StringSlice) && f.Options == nil
	isScoped := f.Name == c.Scope || slices.Contains(c.ScopeAlso, f.Name)
	first, _, _ := strings.Cut(f.Name, "-")
	switch {
	case isText && endsInOneOf(f.Name, secretNames) && !isScoped && !oneOf(first, pagingWords) && (f.Name != "secret" || !f.Positional):
		return plainSecret, "%q sounds like a credential, and only a Secret is masked and kept out of the record of calls; declare it Secret"
	case c.HumanOnly || f.Local:
	case c.Scope != "" && !isScoped && oneOf(verb, movingVerbs) && (isText || f.Type == plugin.Path) && (f.Positional || first == "new" || oneOf(first, destinations)):
		return scopeAlso, "%q names a second record that no grant has to cover; list it in ScopeAlso"
	case isText && endsInOneOf(f.Name, hostNames) && slices.ContainsFunc(c.Inputs, func(other plugin.Field) bool { return other.Local && other.Type.Sensitive() }):
		return openHost, "by setting %q, an agent can choose where the operator's credential is sent; declare it Local"
	}
	return check.Rule{}, ""
}

func discards(d *decl.Declaration) []check.Issue {
	var issues []check.Issue
	for _, discard := range d.Discarded {
		issue := discardedInputs.InCode(discard.Origin, "this assignment discards the Inputs that the capability's literal set; append to them instead")
		issue.Capability, issue.Around = discard.Capability, d.Sources("")
		issues = append(issues, issue)
	}
	return issues
}
