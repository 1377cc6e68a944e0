package guard

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdktest/internal/address"
)

const profileHead = `(version 1)
(allow default)
(deny file-write* network-outbound signal)
(allow signal (target same-sandbox))
(allow file-write* (regex #"^/dev/(null|zero|u?random|tty|dtracehelper|ptmx|fd/[0-9]+)$"))
`

// Profile returns the policy in the language of macOS's sandbox-exec, where the last rule that matches wins.
func (p Policy) Profile() string {
	var b strings.Builder
	b.WriteString(profileHead)
	for _, dir := range append(slices.Clip(p.Dirs), p.Coverage) {
		if dir != "" {
			fmt.Fprintf(&b, "(allow file-write* network-outbound (subpath %s))\n", quoted(dir))
		}
	}
	for _, a := range p.Addresses {
		fmt.Fprintf(&b, "(allow network-outbound %s)\n", remote(a))
	}
	if p.Addresses.NeedsResolver() {
		b.WriteString(`(allow network-outbound (literal "/private/var/run/mDNSResponder"))` + "\n")
	}
	return b.String()
}

// remote words an address as closely as the language can: its only hosts are localhost and *.
func remote(a address.Address) string {
	if a.Socket != "" {
		path, err := filepath.EvalSymlinks(a.Socket)
		if err != nil {
			path = a.Socket
		}
		return fmt.Sprintf("(subpath %s)", quoted(path))
	}
	host, port := "*", "*"
	if a.Local() {
		host = "localhost"
	}
	if a.Port != 0 {
		port = strconv.Itoa(int(a.Port))
	}
	return fmt.Sprintf(`(remote ip "%s:%s")`, host, port)
}

func quoted(path string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(path) + `"`
}
