package main

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"text/template"

	"github.com/rtakit/rta/sdk/plugin"
)

// reshaped trims and cuts texts. A part of a secret is none, but a part of a longer text may be all of one.
func reshaped() []plugin.Capability {
	return []plugin.Capability{
		showing("taint.suffix", func(s string) any { return strings.TrimSuffix(s, "\n") }),                            // expect: safety@taint.suffix
		showing("taint.valid", func(s string) any { return strings.ToValidUTF8(s, "") }),                              // expect: safety@taint.valid
		showing("taint.decoded", func(s string) any { b, _ := base64.StdEncoding.DecodeString(s); return string(b) }), // expect: safety@taint.decoded
		showing("taint.pretty", func(s string) any { // expect: safety@taint.pretty
			var b bytes.Buffer
			compact, _ := json.Marshal(dial{"db", s})
			json.Indent(&b, compact, "", " ")
			return b.String()
		}),
		showing("taint.requested", func(s string) any { // expect: safety@taint.requested
			r, _ := http.NewRequest("GET", "https://api.example/a?key="+s, nil)
			return fmt.Sprintf("GET %s", r.URL)
		}),

		showing("taint.line", func(s string) any { line, _, _ := strings.Cut("as "+s, "\n"); return line }), // note: safety@taint.line
		showing("taint.words", func(s string) any { return strings.Join(strings.Fields("as "+s), " ") }),    // note: safety@taint.words
		showing("taint.printable", func(s string) any { // note: safety@taint.printable
			var b strings.Builder
			for _, r := range "as " + s {
				b.WriteRune(max(r, ' '))
			}
			return b.String()
		}),
		showing("taint.rendered", func(s string) any { // note: safety@taint.rendered
			var b bytes.Buffer
			template.Must(template.New("").Parse("{{.Token}}")).Execute(&b, dial{"db", s})
			return b.String()
		}),

		showing("taint.ok.user", func(s string) any { user, _, _ := strings.Cut(s, ":"); return user }), // silent: safety@taint.ok.user
		showing("taint.ok.removed", func(s string) any { return strings.TrimSuffix("as "+s, s) }),       // silent: safety@taint.ok.removed
	}
}
