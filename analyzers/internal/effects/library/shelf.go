package library

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
)

// shelf is what has been worked out about one package, and one entry of the cache: a line
// for each question, with its answer in JSON. A run decodes only the answers that it needs.
type shelf struct {
	cache   diskcache.Cache
	key     diskcache.Key
	lines   []byte
	answers map[string][]byte
}

func openShelf(cache diskcache.Cache, key diskcache.Key) *shelf {
	s := &shelf{cache: cache, key: key.Derive("summaries", diskcache.Program), answers: map[string][]byte{}}
	s.lines, _ = cache.Get(s.key)
	for line := range bytes.Lines(s.lines) {
		question, answer, _ := bytes.Cut(line, []byte{'\t'})
		s.answers[string(question)] = answer
	}
	return s
}

func (s *shelf) get(question string, into any) bool {
	answer, ok := s.answers[question]
	return ok && json.Unmarshal(answer, into) == nil
}

// put saves at once, since no driver says when its last question has been asked.
func (s *shelf) put(question string, value any) {
	if answer, err := json.Marshal(value); err == nil {
		s.answers[question] = answer
		s.lines = append(s.lines, slices.Concat([]byte(question+"\t"), answer, []byte{'\n'})...)
		s.cache.Put(s.key, s.lines)
	}
}
