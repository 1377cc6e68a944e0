package main

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

var (
	db, _      = sql.Open("pgx", "")
	mysql, _   = sql.Open("mysql", "")
	badWords   = regexp.MustCompile(`(?i)drop|delete`)
	everyLine  = regexp.MustCompile(`(?m)^\w+$`)
	unknown, _ = regexp.Compile(os.Args[0])
)

func injected() []plugin.Capability {
	return []plugin.Capability{
		taking("fields", func(text string) any {
			words := strings.Fields(text)
			return exec.Command(words[0], words[1:]...).Run() // expect: injection/program
		}),
		taking("found", func(text string) any {
			path, _ := exec.LookPath(text)
			return exec.Command(path).Run() // expect: injection/program
		}),
		taking("verb", func(text string) any { return exec.Command("git", text).Run() }),                              // expect: injection/program
		taking("code", func(text string) any { return exec.Command("python3", "-c", "print("+text+")").Run() }),       // expect: injection/script
		taking("split", func(text string) any { return exec.Command("git", strings.Fields("log -n"+text)...).Run() }), // expect: injection/option
		taking("cat", func(text string) any { return exec.Command("cat", "/srv/"+text).Run() }),                       // expect: injection/path
		taking("words", func(text string) any {
			if badWords.MatchString(text) {
				return nil
			}
			return db.QueryRow("SELECT * FROM t WHERE " + text) // expect: injection/sql
		}),
		taking("lines", func(text string) any {
			if !everyLine.MatchString(text) {
				return nil
			}
			return db.QueryRow("SELECT * FROM " + text) // expect: injection/sql
		}),
		taking("unjudged", func(text string) any {
			if !unknown.MatchString(text) {
				return nil
			}
			return db.QueryRow("SELECT * FROM " + text) // note: injection/sql
		}),
		taking("doubled", func(text string) any {
			literal := "'" + strings.ReplaceAll(text, "'", "''") + "'"
			db.QueryRow("SELECT * FROM t WHERE a = " + literal)           // silent: injection
			return mysql.QueryRow("SELECT * FROM t WHERE a = " + literal) // expect: injection/sql
		}),
		taking("keys", func(text string) any {
			var filter map[string]any
			json.Unmarshal([]byte(text), &filter)
			for column, v := range filter {
				db.QueryRow("SELECT * FROM t WHERE "+column+" = $1", v) // expect: injection/sql
			}
			return nil
		}),
		taking("number", func(text string) any {
			var page struct{ Limit int }
			json.NewDecoder(strings.NewReader(text)).Decode(&page)
			return db.QueryRow(fmt.Sprintf("SELECT * FROM t LIMIT %d", page.Limit)) // silent: injection
		}),
		listing("inplace", func(columns []string) {
			for i := range columns {
				columns[i] = `"` + strings.ReplaceAll(columns[i], `"`, `""`) + `"`
			}
			db.QueryRow("SELECT " + strings.Join(columns, ", ") + " FROM t") // silent: injection
		}),
		listing("filtered", func(columns []string) {
			query := "SELECT id"
			for _, column := range columns {
				if column == "name" || column == "age" {
					query += ", " + column
				}
			}
			db.QueryRow(query + " FROM t") // silent: injection
		}),
		listing("appended", func(names []string) {
			query := "SELECT id FROM t WHERE true"
			for _, name := range names {
				query += " AND name <> '" + name + "'"
			}
			db.QueryRow(query) // expect: injection/sql
		}),
		listing("escaped", func(names []string) {
			var query strings.Builder
			query.WriteString("SELECT id FROM t WHERE true")
			for _, name := range names {
				fmt.Fprintf(&query, " AND name <> '%s'", strings.ReplaceAll(name, "'", "''"))
			}
			db.QueryRow(query.String()) // silent: injection
		}),
		taking("segments", func(text string) any {
			for _, segment := range strings.Split(text, "/") {
				if segment == ".." {
					return nil
				}
			}
			content, _ := os.ReadFile("/srv/" + text) // silent: injection
			return content
		}),
		taking("rejoined", func(text string) any {
			content, _ := os.ReadFile(filepath.Join(append([]string{"/srv"}, strings.Split(text, "/")...)...)) // expect: injection/path
			return content
		}),
		taking("unescaped", func(text string) any {
			if strings.Contains(text, "..") {
				return nil
			}
			name, _ := url.PathUnescape(text)
			content, _ := os.ReadFile("/srv/" + name) // expect: injection/path
			return content
		}),
		taking("uncleaned", func(text string) any {
			path := "/srv/" + text
			if !strings.HasPrefix(path, "/srv/") {
				return nil
			}
			content, _ := os.ReadFile(path) // expect: injection/path
			return content
		}),
		taking("neighbour", func(text string) any {
			path := filepath.Join("/srv/notes", text)
			if !strings.HasPrefix(path, "/srv/notes") {
				return nil
			}
			content, _ := os.ReadFile(path) // note: injection/path
			return content
		}),
		taking("built", func(text string) any {
			address := url.URL{Scheme: "https", Host: text}
			response, _ := http.Get(address.String()) // note: injection/host
			return response
		}),
		taking("query", func(text string) any {
			response, _ := http.Get("https://a.example/find?" + url.Values{"q": {text}}.Encode()) // silent: injection
			return response
		}),
		fx.Does("reach.walked", func(req plugin.Request) error {
			return filepath.WalkDir(req.String("dir"), func(path string, _ fs.DirEntry, _ error) error {
				_, err := os.ReadFile(path) // note: injection/links
				return err
			})
		}, fx.In("dir", plugin.Path)),
		fx.Does("reach.regular", func(req plugin.Request) error {
			return filepath.WalkDir(req.String("dir"), func(path string, entry fs.DirEntry, err error) error {
				if entry.Type().IsRegular() {
					_, err = os.ReadFile(path) // silent: injection
				}
				return err
			})
		}, fx.In("dir", plugin.Path)),
		fx.With(taking("human", func(text string) any { return exec.Command("sh", "-c", "ls "+text).Run() }), // silent: injection
			func(c *plugin.Capability) { c.HumanOnly = true }),
	}
}
