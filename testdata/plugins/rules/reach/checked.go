package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

// opening declares a Read that opens a file under a directory, if a test lets it.
func opening(id string, allows func(name string) bool) plugin.Capability {
	return taking(id, func(name string) any {
		if !allows(name) {
			return nil
		}
		content, _ := os.ReadFile(filepath.Join("/srv", name))
		return content
	})
}

func isLowerCase[T byte | rune](characters []T) bool {
	for _, c := range characters {
		if c < 'a' || c > 'z' {
			return false
		}
	}
	return true
}

func checked() []plugin.Capability {
	return []plugin.Capability{
		opening("parent", func(name string) bool { return filepath.Dir(filepath.Join("/srv", name)) == "/srv" }), // silent: injection@reach.parent
		opening("dotless", func(name string) bool { return !slices.Contains(strings.Split(name, "/"), "..") }),   // silent: injection@reach.dotless
		opening("bytes", func(name string) bool { return isLowerCase([]byte(name)) }),                            // silent: injection@reach.bytes
		opening("runes", func(name string) bool { return isLowerCase([]rune(name)) }),                            // silent: injection@reach.runes
		opening("suffix", func(name string) bool { return strings.HasSuffix(name, ".md") }),                      // expect: injection/path@reach.suffix
		opening("indexed", func(name string) bool { // note: injection/path@reach.indexed
			parts := strings.Split(name, "/")
			for i := range parts {
				if !filepath.IsLocal(parts[i]) {
					return false
				}
			}
			return true
		}),
		opening("halves", func(name string) bool { // note: injection/path@reach.halves
			dir, file, _ := strings.Cut(name, "/")
			return filepath.IsLocal(dir) && filepath.IsLocal(file)
		}),
		fx.Does("reach.trimmed", func(req plugin.Request) error { // silent: injection@reach.trimmed
			return exec.Command("git", "diff", strings.TrimSpace(req.String("file"))).Run()
		}, fx.In("file", plugin.Path)),
		taking("entry", func(text string) any {
			var names map[string]string
			if json.Unmarshal([]byte(text), &names); !filepath.IsLocal(names["a"]) {
				return nil
			}
			os.ReadFile("/srv/" + names["a"])                // silent: injection
			return fx.Say(os.ReadFile("/srv/" + names["b"])) // expect: injection/path
		}),
		opening("listed", func(name string) (found bool) { // note: injection/path@reach.listed
			entries, _ := os.ReadDir("/srv")
			for _, entry := range entries {
				found = found || entry.Name() == name
			}
			return found
		}),
		opening("recorded", func(name string) (found bool) { // note: injection/path@reach.recorded
			db.QueryRow("SELECT true FROM files WHERE name = $1", name).Scan(&found)
			return found
		}),
		taking("initial", func(text string) any {
			if text == "" || text[:1] == "-" {
				return nil
			}
			return exec.Command("git", "show", text).Run() // silent: injection
		}),
		taking("hex", func(text string) any { return db.QueryRow(fmt.Sprintf("SELECT x'%x'", text)) }), // silent: injection
		taking("copied.runes", func(text string) any {
			var kept, letters strings.Builder
			for _, r := range text {
				if r != ' ' {
					kept.WriteRune(r)
				}
				if 'a' <= r && r <= 'z' {
					letters.WriteRune(r)
				}
			}
			db.QueryRow("SELECT * FROM " + letters.String())     // silent: injection
			return db.QueryRow("SELECT * FROM " + kept.String()) // note: injection/sql
		}),
		taking("scanned", func(text string) any {
			lines := bufio.NewScanner(strings.NewReader(text))
			lines.Scan()
			return db.QueryRow("SELECT * FROM " + lines.Text()) // expect: injection/sql
		}),
		taking("parsed", func(text string) any {
			var table string
			fmt.Sscanf(text, "table %s", &table)
			return db.QueryRow("SELECT * FROM " + table) // expect: injection/sql
		}),
		taking("templated", func(text string) any {
			var query strings.Builder
			template.Must(template.New("").Parse("SELECT * FROM {{.}}")).Execute(&query, text)
			return db.QueryRow(query.String()) // note: injection/sql
		}),
	}
}
