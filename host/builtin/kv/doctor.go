package kv

import (
	"fmt"
	"os"

	"github.com/rtakit/rta/host"
	"github.com/rtakit/rta/host/doctor"
	"github.com/rtakit/rta/sdk/plugin"
)

// Check examines the store and its key. It is a doctor.Check.
func Check(h *host.Host) []doctor.Finding {
	v := openVault(h.Dirs)
	finding := doctor.Finding{Status: doctor.Error, Subject: "kv"}
	all, err := v.load()
	if err != nil {
		finding.Detail, finding.Fix = err.Error(), "restore the store or its key, "+v.ring.Path+", from a backup; or move the store away to start an empty one"
	} else if info, err := os.Stat(v.ring.Path); err == nil && info.Mode().Perm()&0o077 != 0 {
		finding.Detail, finding.Fix = v.ring.Path+" is open to other users", "chmod 600 "+plugin.ShellWord(v.ring.Path)
	} else {
		finding.Status, finding.Detail = doctor.OK, fmt.Sprintf("%d stored", len(all))
	}
	return []doctor.Finding{finding}
}
