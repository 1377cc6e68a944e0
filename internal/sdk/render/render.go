// Package render writes a view in each of the host's output formats. Whatever
// the view holds, the output cannot drive a terminal or start a spreadsheet formula.
package render

import (
	"fmt"
	"io"
	"slices"

	"github.com/rtakit/rta/sdk/view"
)

// Format is an output format.
type Format string

// The output formats. JSON and YAML keep every character, escaping those that
// are not inert. Pretty and CSV show such characters as [Inert] does.
const (
	Pretty Format = "pretty"
	JSON   Format = "json"
	YAML   Format = "yaml"
	CSV    Format = "csv"
)

// Formats returns every format, the default first.
func Formats() []Format { return []Format{Pretty, JSON, YAML, CSV} }

// ParseFormat returns the format of that name.
func ParseFormat(name string) (Format, error) {
	if !slices.Contains(Formats(), Format(name)) {
		return "", fmt.Errorf("unknown output format %q: use pretty, json, yaml or csv", name)
	}
	return Format(name), nil
}

// Options says how to write a view. The zero value is Pretty without colour.
type Options struct {
	Format Format
	// Color lets Pretty use ANSI styles.
	Color bool
}

// Write writes v, masked, to w.
func Write(w io.Writer, v view.View, o Options) error {
	if _, isError := v.(*view.Error); !isError {
		var failure *view.Error
		if v, failure = view.Result(v, nil); failure != nil {
			return failure
		}
	}
	switch o.Format {
	case Pretty, "":
		return writePretty(w, view.Masked(v), o.Color)
	case JSON:
		return writeJSON(w, v)
	case YAML:
		return writeYAML(w, v)
	case CSV:
		return writeCSV(w, view.Masked(v))
	}
	_, err := ParseFormat(string(o.Format))
	return err
}
