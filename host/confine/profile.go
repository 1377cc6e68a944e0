package confine

import (
	"fmt"
	"strings"
)

// Profile returns the policy in the language of macOS's sandbox-exec, where the
// last rule that matches wins.
func (p Policy) Profile() string {
	var b strings.Builder
	rule := func(format, path string) {
		quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(path)
		fmt.Fprintf(&b, format+"\n", `"`+quoted+`"`)
	}
	b.WriteString("(version 1)\n(allow default)\n")
	for _, path := range p.Denied {
		rule("(deny file-read* file-write* (subpath %s))", path)
	}
	// Rules go by path, so renaming a parent would get round them.
	for _, path := range p.holders() {
		rule("(deny file-write-unlink (literal %s))", path)
	}
	b.WriteString("(allow file-read-metadata)\n")
	rule("(allow file-read* (literal %s))", p.Program)
	rule("(allow file-read* file-write* (subpath %s))", p.Scratch)
	return b.String()
}
