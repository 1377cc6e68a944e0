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
		finding.Detail, finding.Fix = err.Error(), "restore the store or its key, "+v.keyPath+", from a backup; or move the store away to start an empty one"
	} else if info, err := os.Stat(v.keyPath); err == nil && info.Mode().Perm()&0o077 != 0 {
		finding.Detail, finding.Fix = v.keyPath+" is open to other users", "chmod 600 "+plugin.ShellWord(v.keyPath)
	} else {
		finding.Status, finding.Detail = doctor.OK, fmt.Sprintf("%d stored", len(all))
	}
	return []doctor.Finding{finding}
}
