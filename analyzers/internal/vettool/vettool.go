// Package vettool speaks go vet's protocol.
package vettool

import (
	"flag"
	"log"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/rtakit/rta/analyzers"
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

// Main answers go vet and exits.
func Main() {
	log.SetFlags(0)
	log.SetPrefix("rtavet: ")
	var r reporter
	flag.BoolVar(&r.notes, "notes", false, "report notes as well as errors")
	if file := configFile(os.Args[1:]); file != "" {
		if err := r.prepare(file); err != nil {
			log.Fatal(err)
		}
	}
	unitchecker.Main(r.wrap(analyzers.Suite())...)
}
