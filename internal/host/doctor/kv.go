package doctor

import (
	"fmt"
	"os"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/builtin/kv"
	"github.com/rtakit/rta/internal/host/builtin/kv/keyring"
	"github.com/rtakit/rta/sdk/plugin"
)

// kvStore examines the store and its key.
func kvStore(h *host.Host) []Finding {
	key := keyring.Open(h.Dirs.Config).Path
	finding := Finding{Status: Error, Subject: "kv"}
	all, err := kv.Keys(h.Dirs)
	if err != nil {
		finding.Detail, finding.Fix = err.Error(), "restore the store or its key, "+key+", from a backup (the key with `rta keys restore`); or move the store away to start an empty one"
	} else if info, err := os.Stat(key); err == nil && info.Mode().Perm()&0o077 != 0 {
		finding.Detail, finding.Fix = key+" is open to other users", "chmod 600 "+plugin.ShellWord(key)
	} else {
		finding.Status, finding.Detail = OK, fmt.Sprintf("%d stored", len(all))
	}
	return []Finding{finding}
}
