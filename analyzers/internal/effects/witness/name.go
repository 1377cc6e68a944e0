// Package witness reads what an operation does from the words around it: its name, the
// path that it is sent to, a GraphQL document, the command word of a wire protocol.
//
// Each is only a witness. Whoever asks decides how many must agree.
package witness

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// Kind is what a witness says.
type Kind uint8

// The kinds.
const (
	Silent   Kind = iota
	Local         // sets up a client or a session, or works on values: New, Connect, Parse
	Reads         // Get, List
	Computes      // asks a question that needs a body: Search, Render
	MayRead       // names what is read, without a verb: Status, Logs
	MayWrite      // a verb that is as often a noun: Commit, Tag
	Writes        // Create, Delete
)

// Testimony is what one witness says, and the word that says it, in lower case.
type Testimony struct {
	Kind Kind
	Verb string
}

// ForWrite reports whether it speaks for a write, however doubtfully.
func (t Testimony) ForWrite() bool { return t.Kind >= MayWrite }

// ForRead reports whether it speaks for a call that changes nothing.
func (t Testimony) ForRead() bool { return t.Kind != Silent && !t.ForWrite() }

// Removes reports whether the verb deletes something.
func (t Testimony) Removes() bool { return wordlist.Has(removeVerbs, t.Verb) }

// Ends reports whether the verb deletes or stops something. Unlike other verbs, such a one is never the name of a page.
func (t Testimony) Ends() bool {
	return t.Removes() || wordlist.Has("kill restart reboot shutdown", t.Verb)
}

// NoUndo reports whether the verb deletes wholesale.
func (t Testimony) NoUndo() bool { return wordlist.Has(wholesaleVerbs, t.Verb) }

// MayOnlyAnswer reports whether a doubtful verb is, even as a verb, as often a way to ask for something.
func (t Testimony) MayOnlyAnswer() bool { return wordlist.Has(answeringVerbs, t.Verb) }

// OnlyFetches reports whether the verb can mean nothing but a read.
func (t Testimony) OnlyFetches() bool { return wordlist.Has(fetchVerbs, t.Verb) }

func (t Testimony) isPlainVerb() bool {
	return t.Kind == Writes || t.Kind == Reads || t.Kind == Computes
}

var (
	// afterCapitals finds where a word follows an initialism, as in KVPut.
	afterCapitals = regexp.MustCompile(`([A-Z])([A-Z][a-z])`)
	wordPattern   = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)
)

// words splits a name in any of the usual cases into its words, in lower case.
func words(name string) []string {
	found := wordPattern.FindAllString(afterCapitals.ReplaceAllString(name, "$1 $2"), -1)
	return strings.Fields(strings.ToLower(strings.Join(found, " ")))
}

// HasVerb reports whether a name holds any word that a witness knows.
func HasVerb(name string) bool { return Name(name).Kind != Silent || Command(name).Kind != Silent }

// Hedges reports whether a name takes back its verb, as CreatePreview and QueueDeclarePassive do.
func Hedges(name string) bool {
	return slices.ContainsFunc(words(name), func(word string) bool {
		return wordlist.Has("preview passive simulation estimate dry embedding* completion*", word)
	})
}

// HasVerbOf reports whether a name holds some form of a witness's verb: mutation for Mutate, pub for Publish.
func HasVerbOf(name string, t Testimony) bool {
	const stem = 5
	return t.Verb != "" && slices.ContainsFunc(words(name), func(word string) bool {
		return word[:min(len(word), stem)] == t.Verb[:min(len(t.Verb), stem)] || word == t.Verb+"s" ||
			vocabulary[word] == t.Kind && (strings.HasPrefix(t.Verb, word) || strings.HasPrefix(word, t.Verb))
	})
}

// IsWriteWord reports whether a text is, all of it, a verb or a command that writes, as a constant on the wire is.
func IsWriteWord(text string) bool {
	word := strings.TrimSpace(text)
	inOneCase := word == strings.ToLower(word) || word == strings.ToUpper(word)
	return inOneCase && vocabulary[strings.ToLower(word)] == Writes || wordlist.Has("Create Insert Update", word)
}

// Name reads the name of an operation, wherever its verb stands: GetOrCreate, ContainerRemove, SealStatus, chat.postMessage.
func Name(name string) Testimony {
	if dot := strings.LastIndex(name, "."); dot >= 0 {
		if t := Name(name[dot+1:]); t.Kind != Silent {
			return t
		}
	}
	all := words(name)
	for len(all) > 1 && wordlist.Has("with context ctx must", all[len(all)-1]) {
		all = all[:len(all)-1]
	}
	if len(all) > 1 && (wordlist.Has("must try", all[0]) || all[0] == "begin" && !wordlist.Has("tx* trans* func", all[1])) {
		all = all[1:]
	}
	var said []Testimony
	for i, word := range all {
		t := Testimony{vocabulary[word], word}
		if t.ForWrite() && i > 0 && wordlist.Has("and or", all[i-1]) && (t.Kind == Writes || said[0].Kind != Writes && all[i-1] == "and" || !said[0].isPlainVerb()) {
			return t
		}
		said = append(said, t)
	}
	return weigh(said)
}

// Carried reads the name of a type whose method, such as Do, carries an operation out: FilesDeleteCall.
func Carried(typeName string) Testimony {
	return Name(wordlist.TrimSuffix("Request Req Call Service Builder Client", typeName))
}

// Opening reads a name's first word as its verb, where the last is a noun that can be acted on: CopyObject, but not CommitStatus.
func Opening(name string) Testimony {
	all := words(name)
	if len(all) < 2 || vocabulary[all[0]] != MayWrite || wordlist.Has(reportNouns+" exist check log values", all[len(all)-1]) && all[0] != "post" {
		return Testimony{}
	}
	return Testimony{MayWrite, all[0]}
}

// weigh picks the verb among a name's words: one that opens it, else the last plain one, else a noun that ends it.
func weigh(said []Testimony) Testimony {
	if len(said) == 0 {
		return Testimony{}
	}
	first, last := said[0], said[len(said)-1]
	writes := slices.ContainsFunc(said, func(t Testimony) bool { return t.Kind == Writes })
	switch {
	case first.isPlainVerb(), first.Kind == Local && (!writes || wordlist.Has(valueVerbs, first.Verb)):
		return first
	case len(said) > 1 && wordlist.Has(makingVerbs, first.Verb) && last.Kind != Writes:
		return Testimony{Local, first.Verb}
	}
	for _, t := range slices.Backward(said) {
		if t.isPlainVerb() {
			return t
		}
	}
	if first.Kind == MayWrite && last.Kind == MayRead && (wordlist.Has(quantifiers, last.Verb) || wordlist.Has(leadingVerbs, first.Verb) && last.Verb != "status") {
		return first
	}
	// A word that is not known may be a verb, and most nouns can follow one: RecoverObject.
	if last.ForWrite() || last.Kind == MayRead && (first.Kind != Silent || wordlist.Has(reportNouns, last.Verb)) || last.Kind == Local && wordlist.Has("open dial login logout error string", last.Verb) {
		return last
	}
	return first
}
