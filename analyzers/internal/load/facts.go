package load

import (
	"bytes"
	"encoding/gob"
	"reflect"
	"sync"

	"golang.org/x/tools/go/analysis"
)

// facts are those about one package, by the name of their type.
type facts struct {
	mu      sync.Mutex
	values  map[string]analysis.Fact
	encoded map[string][]byte // from the cache, decoded when first asked for
}

func (f *facts) put(fact analysis.Fact) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.set(fact)
}

func (f *facts) set(fact analysis.Fact) {
	if f.values == nil {
		f.values = map[string]analysis.Fact{}
	}
	f.values[reflect.TypeOf(fact).String()] = fact
}

// get returns the fact that has the type of like, or nil.
func (f *facts) get(like analysis.Fact) analysis.Fact {
	f.mu.Lock()
	defer f.mu.Unlock()
	t := reflect.TypeOf(like)
	if data, ok := f.encoded[t.String()]; ok && f.values[t.String()] == nil {
		fact := reflect.New(t.Elem()).Interface().(analysis.Fact)
		if err := decodeGob(data, fact); err != nil {
			panic(err) // the bytes are intact and this program wrote them
		}
		f.set(fact)
	}
	return f.values[t.String()]
}

func (f *facts) encode() ([]byte, error) {
	encoded := map[string][]byte{}
	for name, fact := range f.values {
		data, err := encodeGob(fact)
		if err != nil {
			return nil, err
		}
		encoded[name] = data
	}
	return encodeGob(encoded)
}

// importFact sees the package's own facts and its direct imports', which is all that go vet promises.
func (n *node) importFact(path string, into analysis.Fact) bool {
	owner := n.imports[path]
	if path == n.ImportPath {
		owner = n
	}
	if owner == nil {
		return false
	}
	fact := owner.facts.get(into)
	if fact != nil {
		reflect.ValueOf(into).Elem().Set(reflect.ValueOf(fact).Elem())
	}
	return fact != nil
}

func (n *node) importedFacts(kinds []analysis.Fact) []analysis.PackageFact {
	var all []analysis.PackageFact
	for _, path := range n.Imports {
		for _, kind := range kinds {
			if dep := n.imports[path]; dep != nil {
				if fact := dep.facts.get(kind); fact != nil {
					all = append(all, analysis.PackageFact{Package: dep.types, Fact: fact})
				}
			}
		}
	}
	return all
}

func encodeGob(value any) ([]byte, error) {
	var buf bytes.Buffer
	err := gob.NewEncoder(&buf).Encode(value)
	return buf.Bytes(), err
}

func decodeGob(data []byte, into any) error {
	return gob.NewDecoder(bytes.NewReader(data)).Decode(into)
}
