// Package vettool speaks go vet's protocol.
package vettool

import (
	"flag"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/analyzers/internal/settings/project"
)

// Invoked reports whether the arguments are those that go vet gives its tool.
func Invoked(args []string) bool {
	return slices.Equal(args, []string{"-V=full"}) || slices.Equal(args, []string{"-flags"}) || configFile(args) != ""
}

func configFile(args []string) string {
	if len(args) == 0 || !strings.HasSuffix(args[len(args)-1], ".cfg") {
		return ""
	}
	if info, err := os.Stat(args[len(args)-1]); err != nil || info.IsDir() {
		return "" // a package pattern
	}
	return args[len(args)-1]
}

// Main answers go vet. It may exit instead of returning.
func Main() error {
	if os.Args[1] == "-V=full" {
		return identify()
	}
	var r reporter
	flag.BoolVar(&r.notes, "notes", false, "report notes as well as errors")
	if file := configFile(os.Args[1:]); file != "" {
		if done, err := r.prepare(file); done || err != nil {
			return err
		}
	}
	unitchecker.Main(r.wrap(analyzers.Suite())...)
	return nil
}

// prepare makes up for what go vet and unitchecker would get wrong about the package.
func (r *reporter) prepare(file string) (done bool, err error) {
	cfg, err := readConfig(file)
	switch {
	case err != nil:
		return true, err
	case cfg.tooNew() != nil && cfg.VetxOnly:
		return true, nil // to be said for the packages asked about, not for each dependency
	case cfg.tooNew() != nil:
		return true, cfg.tooNew()
	}
	if cfg.inMainModule() && (!cfg.VetxOnly || cfg.wouldHideFindings()) {
		if err := project.Check(cfg.Dir); err != nil {
			return true, err
		}
	}
	switch {
	case cfg.wouldLoseLineEnds():
		return true, fixInChild(cfg.FixArchive)
	case cfg.wouldHideFindings() && !slices.Contains(os.Args, "-fix"):
		r.unasked, cfg.VetxOnly = true, false
		return false, cfg.write(file)
	}
	return false, nil
}
