package effects

import (
	"path"
	"regexp"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// printsSecret holds, for some programs, what is among their arguments when they print a stored secret.
var printsSecret = map[string]*regexp.Regexp{
	"vault":    regexp.MustCompile(` kv get `),
	"pass":     regexp.MustCompile(`^ show `),
	"gopass":   regexp.MustCompile(`^ show `),
	"op":       regexp.MustCompile(`^ read `),
	"sops":     regexp.MustCompile(` (-d|--decrypt|decrypt) `),
	"security": regexp.MustCompile(` find-\w+-password .*-w `),
	"aws":      regexp.MustCompile(` (get-secret-value|--with-decryption) `),
	"gcloud":   regexp.MustCompile(` secrets versions access `),
	"az":       regexp.MustCompile(` keyvault secret show `),
	"kubectl":  regexp.MustCompile(` get secrets?[ /].*(-o|--output)[ =]?(yaml|json) `),
}

// secretStoreOf returns the program whose output a call returns, if that is a stored secret, or "".
func secretStoreOf(call external.Call) string {
	if call.Package != "os/exec" || !strings.HasSuffix(call.Name, "Output") {
		return ""
	}
	var words []string
	for _, word := range call.Receiver.Field("Args").Elems() {
		words = append(words, word.Text())
	}
	if len(words) == 0 {
		return ""
	}
	program := path.Base(words[0])
	if pattern := printsSecret[program]; pattern == nil || !pattern.MatchString(" "+strings.Join(words[1:], " ")+" ") {
		return ""
	}
	return program
}
