package main

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func dossierCapabilities() []plugin.Capability {
	name := required("name", "the dossier")
	body := plugin.Field{Name: "text", Type: plugin.Text, Help: "what it says", Required: true}
	return []plugin.Capability{
		{ID: "museum.dossier.show", Summary: "Read a dossier", Safety: plugin.Read, Run: showDossier, Inputs: []plugin.Field{name}},
		{ID: "museum.dossier.list", Summary: "List the dossiers of a department", Safety: plugin.Read, Run: listDossiers, Inputs: []plugin.Field{
			optional("department", "its folder"),
		}},
		{ID: "museum.dossier.grep", Summary: "Search dossiers", Safety: plugin.Read, Run: searchDossiers, Inputs: []plugin.Field{
			required("words", "what to look for"), list("names", "the dossiers to search"),
		}},
		{ID: "museum.photo.info", Summary: "Describe a photograph", Safety: plugin.Read, Run: describePhoto, Inputs: []plugin.Field{
			required("photo", "its file name"),
		}},
		{ID: "museum.report.show", Summary: "Read a year's report", Safety: plugin.Read, Run: showReport, Inputs: []plugin.Field{
			required("year", "four digits"), optional("language", "two letters"),
		}},
		{ID: "museum.search.last", Summary: "Show the last results of a search", Safety: plugin.Read, Run: lastSearch, Inputs: []plugin.Field{
			required("words", "what was looked for"),
		}},
		{ID: "museum.dossier.save", Summary: "Write a dossier", Safety: plugin.Write, Scope: "name", Run: saveDossier, Inputs: []plugin.Field{name, body}},
		{ID: "museum.dossier.import", Summary: "Copy a file in as a dossier", Safety: plugin.Write, Scope: "name", Run: importDossier, Inputs: []plugin.Field{
			name, {Name: "from", Type: plugin.Path, Help: "the file to copy", Required: true},
		}},
		{ID: "museum.dossier.rm", Summary: "Remove a dossier", Safety: plugin.Destructive, Scope: "name", Run: removeDossier, Inputs: []plugin.Field{name}},
	}
}

// shelf is the folder of dossiers.
type shelf struct{ dir string }

func shelfOf(req plugin.Request) shelf { return shelf{req.String("folder")} }

func (s shelf) locate(name string) (string, error) {
	if !filepath.IsLocal(name) {
		return "", view.Errorf("museum.outside", "%q is not within the folder", name)
	}
	return filepath.Join(s.dir, name+".md"), nil
}

// within joins first, and then sees where that led.
func (s shelf) within(name string) (string, error) {
	root := filepath.Clean(s.dir)
	full := filepath.Join(root, name)
	if full != root && !strings.HasPrefix(full, root+string(filepath.Separator)) {
		return "", view.Errorf("museum.outside", "%q is not within the folder", name)
	}
	return full, nil
}

// relative does the same by the way back.
func (s shelf) relative(name string) (string, error) {
	full := filepath.Join(s.dir, name)
	back, err := filepath.Rel(s.dir, full)
	if err != nil || strings.HasPrefix(back, "..") {
		return "", view.Errorf("museum.outside", "%q is not within the folder", name)
	}
	return full, nil
}

func showDossier(_ context.Context, req plugin.Request) (view.View, error) {
	path, err := shelfOf(req).locate(req.String("name"))
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return view.Text{Body: string(text)}, nil
}

func listDossiers(_ context.Context, req plugin.Request) (view.View, error) {
	dir, err := shelfOf(req).within(req.String("department"))
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	table := view.Table{Columns: []view.Column{{Name: "dossier"}}}
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".md"); ok {
			table.Rows = append(table.Rows, []string{name})
		}
	}
	return table, nil
}

func searchDossiers(_ context.Context, req plugin.Request) (view.View, error) {
	root, err := os.OpenRoot(req.String("folder"))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	table := view.Table{Columns: []view.Column{{Name: "dossier"}, {Name: "line"}}}
	for _, name := range req.StringSlice("names") {
		text, err := fs.ReadFile(root.FS(), name+".md")
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(text)) {
			if strings.Contains(line, req.String("words")) {
				table.Rows = append(table.Rows, []string{name, strings.TrimSpace(line)})
			}
		}
	}
	return table, nil
}

func describePhoto(_ context.Context, req plugin.Request) (view.View, error) {
	photo := filepath.Base(req.String("photo"))
	data, err := os.ReadFile(filepath.Join(req.String("folder"), "photos", photo))
	if err != nil {
		return nil, err
	}
	return view.KeyValue{Pairs: []view.Pair{{Key: "name", Value: photo}, {Key: "bytes", Value: fmt.Sprint(len(data))}}}, nil
}

func showReport(_ context.Context, req plugin.Request) (view.View, error) {
	year, language := req.String("year"), req.String("language")
	if len(year) != 4 || strings.Trim(year, "0123456789") != "" {
		return nil, view.Errorf("museum.year", "%q is not a year", year)
	}
	if strings.ContainsAny(language, `/\.`) {
		return nil, view.Errorf("museum.language", "%q is not a language", language)
	}
	if language == "" {
		language = "en"
	}
	text, err := os.ReadFile(fmt.Sprintf("%s/reports/%s/%s.md", req.String("folder"), year, language))
	return view.Text{Body: string(text)}, err
}

func lastSearch(_ context.Context, req plugin.Request) (view.View, error) {
	sum := sha256.Sum256([]byte(req.String("words")))
	text, err := os.ReadFile(filepath.Join(req.String("folder"), "searches", hex.EncodeToString(sum[:])))
	return view.Text{Body: string(text)}, err
}

func saveDossier(_ context.Context, req plugin.Request) (view.View, error) {
	path, err := shelfOf(req).relative(req.String("name") + ".md")
	if err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would write " + path}, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	return view.Text{Body: "wrote " + path}, os.WriteFile(path, []byte(req.String("text")), 0o600)
}

func slug(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return '-'
	}, strings.ToLower(name))
}

func importDossier(_ context.Context, req plugin.Request) (view.View, error) {
	text, err := os.ReadFile(req.String("from"))
	if err != nil {
		return nil, err
	}
	target := filepath.Join(req.String("folder"), slug(req.String("name"))+".md")
	if req.DryRun {
		return view.Text{Body: "would write " + target}, nil
	}
	return view.Text{Body: "wrote " + target}, os.WriteFile(target, text, 0o600)
}

func removeDossier(_ context.Context, req plugin.Request) (view.View, error) {
	path := filepath.Join(req.String("folder"), filepath.Clean("/"+req.String("name"))+".md")
	if req.DryRun {
		return view.Text{Body: "would remove " + path}, nil
	}
	return view.Text{Body: "removed " + path}, os.Remove(path)
}
