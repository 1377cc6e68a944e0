package doctor

import (
	"fmt"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/trust"
)

func plugins(h *host.Host) (findings []Finding) {
	for _, p := range h.Survey() {
		findings = append(findings, state(p))
		findings = append(findings, shadowed(p)...)
		if p.Problem == nil {
			findings = append(findings, reach(h, p)...)
		}
	}
	return findings
}

func shadowed(p host.Installed) (findings []Finding) {
	files := p.Paths
	if p.Approval.Source != "" {
		files = append([]string{"the installed plugin"}, files...)
	}
	for _, path := range files[min(1, len(files)):] {
		findings = append(findings, Finding{Warning, p.Name, path + " is shadowed by " + files[0], ""})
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
		return Finding{Error, p.Name, "rta's copy of it is damaged", p.Approval.Again()}
	}
	return Finding{OK, p.Name, fmt.Sprintf("%s is trusted (%.12s)", p.Origin(), p.Approval.Digest), ""}
}
