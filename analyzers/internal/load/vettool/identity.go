package vettool

import (
	"crypto/sha256"
	"fmt"
	"os"

	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/settings/project"
)

// identify answers -V=full with the digests of the program and of the settings and baseline, which key go vet's cache.
// unitchecker would read the whole program for its own on every go vet.
func identify() error {
	cache, key := diskcache.Open(), diskcache.Key{}.Derive("digest", diskcache.Program)
	digest, ok := cache.Get(key)
	if !ok {
		path, err := os.Executable()
		if err != nil {
			return err
		}
		program, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		digest = fmt.Appendf(nil, "%x", sha256.Sum256(program))
		cache.Put(key, digest)
	}
	_, err := fmt.Printf("rtavet version devel buildID=%s%s\n", digest, project.Digest(project.MainModules()...))
	return err
}
