package doctor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/gate/locks"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/internal/host/record"
)

// gate examines the gate's stores and the record.
func gate(h *host.Host) []Finding {
	data := h.Dirs.Data
	findings := checkGrants(grants.Open(data))
	for _, place := range slices.Compact([]string{data, h.Dirs.Shared()}) {
		findings = append(findings, checkLocks(locks.Open(place)))
	}
	return slices.Concat(slices.Compact(findings), []Finding{checkRecord(record.Open(data))}, checkServers(roster.Open(h.Dirs)))
}

func checkServers(r *roster.Roster) (findings []Finding) {
	servers, err := r.Servers("")
	if err != nil {
		findings = append(findings, broken("servers", err, "a revocation may miss a server: restart them"))
	}
	for _, s := range servers {
		if s.Running() && !s.Uses(r.Own()) {
			findings = append(findings, Finding{Status: Warning, Subject: "servers", Detail: s.Elsewhere(), Fix: r.Remedy(s)})
		}
	}
	return findings
}

func checkGrants(s *grants.Store) (findings []Finding) {
	list, err := s.List()
	if err != nil {
		return []Finding{broken("grants", err, "no grant is honoured: repair the file, or move it away to start with none")}
	}
	for _, g := range list {
		if g.Problem != nil {
			findings = append(findings, broken("grants", g.Problem, "rta grant revoke "+g.ID))
		}
	}
	if len(findings) > 0 {
		return findings
	}
	return []Finding{{Status: OK, Subject: "grants", Detail: fmt.Sprintf("%d unexpired", len(list))}}
}

func checkLocks(s *locks.Store) Finding {
	all, err := s.Load()
	switch {
	case err != nil:
		return broken("locks", err, "every agent is refused: repair the file, or move it away and lock again")
	case len(all) > 0:
		return Finding{Status: OK, Subject: "locks", Detail: "locked: " + strings.Join(slices.Sorted(maps.Keys(all)), ", ")}
	}
	return Finding{Status: OK, Subject: "locks", Detail: "no agent is locked"}
}

// recentEntries is how far back doctor reads.
const recentEntries = 1000

func checkRecord(log *record.Log) Finding {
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
			return Finding{Status: Warning, Subject: "record", Detail: "a recent line in " + log.Dir() + " cannot be read"}
		}
		if read++; read == recentEntries {
			break
		}
	}
	return Finding{Status: OK, Subject: "record", Detail: log.Dir()}
}

func broken(subject string, err error, fix string) Finding {
	return Finding{Status: Error, Subject: subject, Detail: err.Error(), Fix: fix}
}
