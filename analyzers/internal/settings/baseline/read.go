package baseline

import (
	"path/filepath"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
	"github.com/rtakit/rta/sdk/plugin"
)

const version = 1

// MaxBytes bounds the file.
const MaxBytes = 32 << 20

// Read returns the baseline in a file, or for "" the zero one.
func Read(path string) (*Baseline, error) {
	if path == "" {
		return new(Baseline), nil
	}
	data, err := yamlfile.Read(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse returns the baseline in data, which is the content of the file at path.
func Parse(path string, data []byte) (*Baseline, error) {
	document, err := yamlfile.Parse(path, data)
	if err != nil {
		return nil, err
	}
	b := &Baseline{Path: path}
	return b, document.Fields(yamlfile.Fields{
		"version":  readVersion,
		"findings": func(v yamlfile.Value) error { return v.Items(b.readEntry) },
	})
}

func readVersion(v yamlfile.Value) error {
	text, err := v.Text()
	if err == nil && text != strconv.Itoa(version) {
		return v.Errorf("this rtavet reads version %d of the baseline, not %.20q: upgrade it", version, text)
	}
	return err
}

func (b *Baseline) readEntry(v yamlfile.Value) error {
	var e Entry
	err := v.Fields(yamlfile.Fields{
		"file": textInto(&e.File), "rule": textInto(&e.Rule), "code": textInto(&e.Code), "message": textInto(&e.Message),
		"severity": func(v yamlfile.Value) (err error) {
			e.Severity, err = yamlfile.OneOf(v, plugin.SeverityError, plugin.SeverityNote)
			return err
		},
		"capabilities": func(v yamlfile.Value) error {
			return v.Items(func(v yamlfile.Value) error {
				id, err := v.Text()
				e.Capabilities = append(e.Capabilities, id)
				return err
			})
		},
	})
	switch {
	case err != nil:
		return err
	case e.File == "" || e.Rule == "" || e.Severity == "":
		return v.Errorf("an entry needs a file, a rule and a severity")
	case !e.Acceptable():
		return v.Errorf("%.80q cannot be accepted: a host refuses to load a plugin that breaks a registration rule", e.Rule)
	}
	e.File = filepath.Join(filepath.Dir(b.Path), filepath.FromSlash(e.File))
	b.Entries = append(b.Entries, e)
	return nil
}

func textInto(text *string) func(yamlfile.Value) error {
	return func(v yamlfile.Value) (err error) {
		*text, err = v.Text()
		return err
	}
}
