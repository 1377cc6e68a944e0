// Package command reads command lines and shell scripts.
package command

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// Judge returns what running argv in a directory changes.
func Judge(argv []string, dir string) external.Verdict {
	c := command{inScratch: isScratch(dir)}
	for _, text := range argv {
		c.argv = append(c.argv, word{text, isScratch(text)})
	}
	return c.judge()
}

func isScratch(path string) bool { return matches(external.Scratch+"* "+external.TempDir+"*", path) }

func isThrowaway(path string) bool {
	return matches("/dev/null /dev/stdout /dev/stderr /dev/tty /dev/fd/* /tmp/* /var/tmp/*", path) && !strings.Contains(path, "/../")
}

func doubted(v external.Verdict) external.Verdict {
	v.Certainty = min(v.Certainty, external.Possible)
	return v
}

func byMethod(method string) external.Verdict {
	switch method {
	case "PUT", "PATCH", "DELETE":
		return external.Changes("sends an HTTP " + method)
	case "POST":
		return external.MayChange("sends an HTTP POST")
	}
	return external.Verdict{}
}

func matches(list, name string) bool { return wordlist.Has(list, name) }

func worse(a, b external.Verdict) external.Verdict {
	if b.Certainty > a.Certainty {
		return b
	}
	return a
}
