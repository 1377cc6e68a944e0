package confine

import (
	"fmt"
	"slices"
	"strings"
)

// Profile returns the policy in the language of macOS's sandbox-exec, where the
// last rule that matches wins.
func (p Policy) Profile() string {
	var b strings.Builder
	rule := func(format string, paths ...string) {
		for _, path := range paths {
			quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(path)
			fmt.Fprintf(&b, format+"\n", `"`+quoted+`"`)
		}
	}
	b.WriteString("(version 1)\n(allow default)\n")
	rule("(deny file-read* file-write* (subpath %s))", p.Denied...)
	// Rules go by path, so renaming a parent or replacing a link would get round them.
	rule("(deny file-write-unlink (literal %s))", slices.Concat(p.holders(), p.links)...)
	b.WriteString("(allow file-read-metadata)\n")
	// The sandbox starts no setuid program. This one only lists processes, and opens no file that it is given.
	rule("(allow process-exec (with no-sandbox) (literal %s))", "/bin/ps")
	rule("(allow file-read* (literal %s))", p.Program)
	rule("(allow file-read* file-write* (subpath %s))", append([]string{p.Scratch}, p.Opened...)...)
	return b.String()
}
