package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/launch"
	"github.com/rtakit/rta/sdk/plugin"
)

func tempDir(*host.Host) []Finding {
	if err := launch.CheckTempDir(); err != nil {
		return []Finding{failed(Error, "TMPDIR", err)}
	}
	return []Finding{{OK, "TMPDIR", os.TempDir(), ""}}
}

func configFile(h *host.Host) (findings []Finding) {
	settings, err := h.Config()
	if err != nil {
		return []Finding{failed(Error, "config", err)}
	}
	for _, p := range h.Catalog.Plugins() {
		for _, err := range append(settings.Check(p.Plugin), settings.CheckStored(p.Plugin, h.Secret)...) {
			findings = append(findings, failed(Error, "config", err))
		}
	}
	for _, name := range settings.Profiles() {
		if err := settings.CheckProfile(name); err != nil {
			findings = append(findings, failed(Error, "config", err))
		}
	}
	for _, err := range settings.Strays(h.Catalog.Names()) {
		findings = append(findings, failed(Warning, "config", err))
	}
	if len(findings) > 0 {
		return findings
	}
	return []Finding{{OK, "config", h.Dirs.ConfigFile + absence(h.Dirs.ConfigFile), ""}}
}

func stores(h *host.Host) []Finding {
	findings := []Finding{dataDir(h.Dirs.Data)}
	if _, err := h.Trust.Names(); err != nil {
		findings = append(findings, failed(Error, "trust", err))
	}
	return findings
}

func dataDir(dir string) Finding {
	switch info, err := os.Stat(dir); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return Finding{Error, "data", err.Error(), ""}
	case !info.IsDir():
		return Finding{Error, "data", dir + " is not a directory", ""}
	case info.Mode().Perm()&0o077 != 0:
		detail := fmt.Sprintf("%s is open to other users (mode %o)", dir, info.Mode().Perm())
		return Finding{Error, "data", detail, "chmod 700 " + plugin.ShellWord(dir)}
	}
	return Finding{OK, "data", dir + absence(dir), ""}
}

func absence(path string) string {
	if _, err := os.Stat(path); err != nil {
		return " (not there yet)"
	}
	return ""
}
