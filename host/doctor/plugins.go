package doctor

import (
	"fmt"

	"github.com/rtakit/rta/host"
	"github.com/rtakit/rta/host/trust"
)

func plugins(h *host.Host) (findings []Finding) {
	for _, p := range h.Survey() {
		findings = append(findings, state(p))
		for _, path := range p.Paths[min(1, len(p.Paths)):] {
			findings = append(findings, Finding{Warning, p.Name, path + " is shadowed by " + p.Paths[0], ""})
		}
		if p.Problem == nil {
			findings = append(findings, reach(h, p)...)
		}
	}
	return findings
}

func state(p host.Installed) Finding {
	if p.Problem == nil {
		return privateCopy(p)
	}
	switch p.Problem.Code {
	case trust.CodeUntrusted:
		return failed(Warning, p.Name, p.Problem)
	case trust.CodeMissing:
		return failed(Warning, p.Name, p.Problem.WithHint("to forget it: rta plugin untrust "+p.Name))
	}
	return failed(Error, p.Name, p.Problem)
}

func privateCopy(p host.Installed) Finding {
	if digest, err := trust.Digest(p.Approval.Program()); err != nil || digest != p.Approval.Digest {
		return Finding{Error, p.Name, "rta's copy of it is damaged", "rta plugin trust " + p.Name}
	}
	return Finding{OK, p.Name, fmt.Sprintf("%s is trusted (%.12s)", p.Paths[0], p.Approval.Digest), ""}
}
