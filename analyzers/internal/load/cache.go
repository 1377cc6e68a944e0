package load

import (
	"bytes"
	"strconv"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
)

func (s *session) factsKey(n *node) diskcache.Key {
	return n.key.Derive("facts", diskcache.Program, s.job.Facts.Name)
}

func (s *session) resultKey(n *node) diskcache.Key {
	return n.key.Derive("result", diskcache.Program, s.job.Name, strconv.FormatBool(s.job.NoSettings), describe(*n.Package), string(n.stamp.others[:]))
}

// recall reports whether the cache has all that an importer needs of n.
func (s *session) recall(n *node) bool {
	var ok bool
	if n.export, ok = s.cache.Get(n.key); !ok {
		return false
	}
	if n.followed {
		data, ok := s.cache.Get(s.factsKey(n))
		if !ok || decodeGob(data, &n.facts.encoded) != nil {
			return false
		}
	}
	n.origin = fromCache
	return true
}

func (s *session) recallResult(n *node, into any) bool {
	if s.job.Name == "" {
		return false
	}
	data, ok := s.cache.Get(s.resultKey(n))
	return ok && decodeGob(data, into) == nil
}

// keepPackage sets aside what importers need of n. What cannot be encoded is built again next time.
func (s *session) keepPackage(n *node) {
	if !n.keep {
		return
	}
	if export := new(bytes.Buffer); n.export == nil && gcexportdata.Write(export, s.fset, n.types) == nil {
		n.entries[n.key] = export.Bytes()
	}
	if !n.followed {
		return
	}
	if data, err := n.facts.encode(); err == nil {
		n.entries[s.factsKey(n)] = data
	}
}

func (s *session) keepResult(u *Unit, result any) {
	if s.job.Name == "" || u.volatile {
		return
	}
	if data, err := encodeGob(result); err == nil {
		u.node.entries[s.resultKey(u.node)] = data
	}
}

// save writes what was set aside, unless a file changed during the run: then
// an entry may have been built from other bytes than its key names.
func (s *session) save() {
	for _, n := range s.nodes {
		if n.origin != fromSource {
			continue
		}
		if now, err := n.readStamp(); err != nil || now != n.stamp {
			return
		}
	}
	for _, n := range s.nodes {
		for key, data := range n.entries {
			s.cache.Put(key, data)
		}
	}
}
