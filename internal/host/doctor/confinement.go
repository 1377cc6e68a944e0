package doctor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/confine"
	"github.com/rtakit/rta/sdk/plugin"
)

func confinement(h *host.Host) []Finding {
	by, whyNot := h.Confinement("")
	if by == "" {
		return append([]Finding{{Warning, "confinement", "plugins are not confined: " + whyNot, ""}}, shortfalls("confinement", by)...)
	}
	return slices.Concat(
		[]Finding{{OK, "confinement", "plugins are confined by " + string(by), ""}},
		shortfalls("confinement", by),
		[]Finding{{OK, "denied", strings.Join(confine.NewRules(by, h.Dirs, nil).Closed, "\n"), ""}})
}

func shortfalls(subject string, by confine.Mechanism) []Finding {
	lines := confine.Shortfalls(by)
	if len(lines) == 0 {
		return nil
	}
	return []Finding{{Warning, subject, strings.Join(lines, "\n"), ""}}
}

// reach reports how a plugin's confinement differs from the usual, and from what it needs.
func reach(h *host.Host, p host.Installed) (findings []Finding) {
	by, whyNot := h.Confinement(p.Name)
	if by == "" {
		return []Finding{{Warning, p.Name, "not confined: " + whyNot, ""}}
	}
	if usual, _ := h.Confinement(""); by != usual {
		findings = shortfalls(p.Name, by)
	}
	for _, need := range host.Unallowed(p.Plugin.Plugin, p.Approval.Allowed) {
		detail := fmt.Sprintf("needs %s (~/%s), which is not allowed", need, need.Location())
		findings = append(findings, Finding{Warning, p.Name, detail, "rta " + host.AllowCommand(p.Name, []plugin.Need{need})})
	}
	return append(findings, configuredPaths(h, p.Name)...)
}

func configuredPaths(h *host.Host, name string) (findings []Finding) {
	settings, err := h.Config()
	if err != nil {
		return nil // the check of the config says so
	}
	if _, err := h.Rules(name, nil); err != nil {
		return []Finding{failed(Error, name, err)}
	}
	asked := settings.Confinement(name)
	for _, path := range asked.Close {
		findings = append(findings, Finding{OK, name, "the config closes " + path + absence(path), ""})
	}
	for _, path := range asked.Open {
		opened := Finding{OK, name, "the config opens " + path + absence(path), ""}
		if absence(path) != "" && !strings.HasSuffix(path, "/") {
			opened.Status, opened.Fix = Warning, "create it, or end it with / and rta makes a directory there"
		}
		findings = append(findings, opened)
	}
	return findings
}
