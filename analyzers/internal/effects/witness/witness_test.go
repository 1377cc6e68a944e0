package witness

import (
	"strings"
	"testing"
)

func holdTo(t *testing.T, read func(string) Testimony, want map[Kind][]string) {
	t.Helper()
	for kind, texts := range want {
		for _, text := range texts {
			if got := read(text); got.Kind != kind {
				t.Errorf("%q: got %+v, want kind %d", text, got, kind)
			}
		}
	}
}

func TestNameFindsTheVerbWhereverItStands(t *testing.T) {
	holdTo(t, Name, map[Kind][]string{
		Writes:   {"ContainerRemove", "KVPut", "FindOneAndUpdate", "GetOrCreate", "UpdateStatus", "AuthMethodCreate", "BeginCreateVM", "BuildCachePrune", "delete_by_query"},
		MayWrite: {"ImageBuild", "chat.postMessage", "BeginStart", "FlushAll", "CompareAndSwap", "ClearHistory", "PlainCloneContext"},
		Reads:    {"ListDeleteMarkers", "GetCreateMeta", "ContainerExecInspect", "MustGet", "BatchGetItem"},
		Computes: {"SearchWithContext", "ProjectNamespaceLint"},
		MayRead:  {"SealStatus", "CommitObject", "AccountInfo"},
		Local:    {"NewDelete", "BeginTx", "BuildConfigFromFlags", "PlainOpen"},
		Silent:   {"", "Frob", "FrobObject", "GenerateReleaseNotes", "NetworkDisconnect"},
	})
}

func TestPathIsReadAtItsEnd(t *testing.T) {
	holdTo(t, Path, map[Kind][]string{
		Writes:   {"/v1/jobs/7:cancel", "/etcdserverpb.KV/Put", "https://a.example/pots/upload/?x=search"},
		Computes: {"/pots/_search"},
		Silent:   {"/logs", "/delete/7", "https://delete", ""},
	})
}

func TestGraphQL(t *testing.T) {
	holdTo(t, func(text string) Testimony { return GraphQL([]string{text}) }, map[Kind][]string{
		Writes:   {"mutation { a }", "query A { a }\nmutation B($x: ID) { b }", `{"query":"mutation{a}"}`},
		Computes: {"{ viewer { login } }", "# no mutation {\nquery { mutations { id } }"},
		Silent:   {`{"name":"query"}`, "a mutation of the pots"},
	})
}

func TestStatement(t *testing.T) {
	holdTo(t, Statement, map[Kind][]string{
		Writes: {"CREATE (n:Pot)", "MATCH (n)\nSET n.a = 1", "FOR p IN pots REMOVE p IN pots", "delete from pots", "DROP MEASUREMENT m"},
		Reads:  {"MATCH (n {a: 'DELETE b'}) RETURN n.set", "SHOW MEASUREMENTS"},
		Silent: {"", "delete my account", "MATCH (n) CALL fire(n)", "MATCH (n) delete n", "SELECT a INTO b FROM c"},
	})
}

func TestCommand(t *testing.T) {
	holdTo(t, Command, map[Kind][]string{
		Writes: {"GETDEL k", "json.set", "CONFIG SET a b", "SCRIPT LOAD x"},
		Reads:  {"EXPIRETIME k", "config get a", "CLUSTER NODES"},
		Silent: {"EVAL x", "CONFIG"},
	})
}

func TestNoWordIsInTwoLists(t *testing.T) {
	seen := map[string]bool{}
	for word := range strings.FieldsSeq(strings.Join([]string{removeVerbs, writeVerbs, doubtfulWrites, readVerbs, computeVerbs, doubtfulReads, valueVerbs, sessionVerbs}, " ")) {
		if seen[word] {
			t.Errorf("%s is listed twice, so its kind depends on the order of a map", word)
		}
		seen[word] = true
	}
}

func FuzzWitnesses(f *testing.F) {
	f.Add("KVPutAndX")
	f.Add("https://a/b:c?d")
	f.Fuzz(func(t *testing.T, text string) {
		for _, said := range []Testimony{Name(text), Path(text), Statement(text)} {
			if said.Kind != Silent && !strings.Contains(strings.ToLower(text), said.Verb) {
				t.Errorf("%q has no word %q", text, said.Verb)
			}
		}
	})
}
