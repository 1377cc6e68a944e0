// Package goversion tells when code is newer than the type checker linked into this program.
package goversion

import (
	"fmt"
	"go/version"
	"runtime"
	"strings"
)

// Check returns an error that names the way out if needed is a later language than this
// program was built with. The subject leads into that version, and toolchain is one that has it.
func Check(subject, needed, toolchain string) error {
	return check(subject, release(needed), release(toolchain), release(runtime.Version()))
}

func check(subject, needed, toolchain, built string) error {
	if !version.IsValid(built) || version.Compare(version.Lang(needed), version.Lang(built)) <= 0 {
		return nil
	}
	if toolchain == version.Lang(toolchain) {
		toolchain += ".0"
	}
	return fmt.Errorf("%s %s, but rtavet was built with %s: install it again with GOTOOLCHAIN=%s, "+
		"or make it a tool of the module, which builds it with the module's own Go", subject, version.Lang(needed), built, toolchain)
}

// release drops the experiments that may follow a version.
func release(v string) string {
	v, _, _ = strings.Cut(v, " ")
	v, _, _ = strings.Cut(v, "-")
	return v
}
