// Package stores holds doctor's checks of what the gate and the built-ins keep.
package stores

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/doctor"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/gate/locks"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/internal/host/record"
)

// Gate examines the gate's stores and the record. It is a doctor.Check.
func Gate(h *host.Host) []doctor.Finding {
	data := h.Dirs.Data
	findings := checkGrants(grants.Open(data))
	for _, place := range slices.Compact([]string{data, h.Dirs.Shared()}) {
		findings = append(findings, checkLocks(locks.Open(place)))
	}
	return slices.Concat(slices.Compact(findings), []doctor.Finding{checkRecord(record.Open(data))}, checkServers(roster.Open(h.Dirs)))
}

func checkServers(r *roster.Roster) (findings []doctor.Finding) {
	servers, err := r.Servers("")
	if err != nil {
		findings = append(findings, broken("servers", err, "a revocation may miss a server: restart them"))
	}
	for _, s := range servers {
		if s.Running() && !s.Uses(r.Own()) {
			findings = append(findings, doctor.Finding{Status: doctor.Warning, Subject: "servers", Detail: s.Elsewhere(), Fix: r.Remedy(s)})
		}
	}
	return findings
}

func checkGrants(s *grants.Store) (findings []doctor.Finding) {
	list, err := s.List()
	if err != nil {
		return []doctor.Finding{broken("grants", err, "no grant is honoured: repair the file, or move it away to start with none")}
	}
	for _, g := range list {
		if g.Problem != nil {
			findings = append(findings, broken("grants", g.Problem, "rta grant revoke "+g.ID))
		}
	}
	if len(findings) > 0 {
		return findings
	}
	return []doctor.Finding{{Status: doctor.OK, Subject: "grants", Detail: fmt.Sprintf("%d unexpired", len(list))}}
}

func checkLocks(s *locks.Store) doctor.Finding {
	all, err := s.Load()
	switch {
	case err != nil:
		return broken("locks", err, "every agent is refused: repair the file, or move it away and lock again")
	case len(all) > 0:
		return doctor.Finding{Status: doctor.OK, Subject: "locks", Detail: "locked: " + strings.Join(slices.Sorted(maps.Keys(all)), ", ")}
	}
	return doctor.Finding{Status: doctor.OK, Subject: "locks", Detail: "no agent is locked"}
}

// recentEntries is how far back doctor reads.
const recentEntries = 1000

func checkRecord(log *record.Log) doctor.Finding {
	const fix = "every gated call is refused until the record can be written"
	if err := log.Writable(); err != nil {
		return broken("record", err, fix)
	}
	read := 0
	for e, err := range log.Backward() {
		if err != nil {
			return broken("record", err, fix)
		}
		if e.Event == record.Damaged {
			return doctor.Finding{Status: doctor.Warning, Subject: "record", Detail: "a recent line in " + log.Dir() + " cannot be read"}
		}
		if read++; read == recentEntries {
			break
		}
	}
	return doctor.Finding{Status: doctor.OK, Subject: "record", Detail: log.Dir()}
}

func broken(subject string, err error, fix string) doctor.Finding {
	return doctor.Finding{Status: doctor.Error, Subject: subject, Detail: err.Error(), Fix: fix}
}
