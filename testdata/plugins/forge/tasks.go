package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (c *catalogue) tasks() {
	c.settings = []plugin.Field{setting("workspace", "where builds leave their files")}
	c.read("tool.version", "Show a tool's version", toolVersion, argument("tool", "git, go, helm or kubectl"))
	c.read("artifact.find", "Find artifacts", findArtifacts, argument("pattern", "a pattern of names"), flag("under", "a folder of the workspace"))
	c.read("artifact.list", "List what an archive holds", listArchive, argument("archive", "its name"))
	c.read("artifact.count", "Count the lines of a log that match", countLines, argument("build", "the build's number"), argument("words", "what to count"))
	c.read("artifact.field", "Show one field of a manifest", manifestField, argument("manifest", "its name"), argument("field", "the field"))
	c.read("artifact.notes", "Read the notes of some releases", readNotes, flags("releases", "their names"))
	c.read("artifact.failures", "List a suite's failures", failures, argument("suite", "the suite"))
	c.write("artifact.pin", "Keep an artifact from being pruned", pin, argument("artifact", "its name"), flag("reason", "why"))
}

var versionCommands = map[string][]string{
	"git": {"git", "version"}, "go": {"go", "version"}, "helm": {"helm", "version"}, "kubectl": {"kubectl", "version", "--client"},
}

func toolVersion(ctx context.Context, req plugin.Request) (view.View, error) {
	words, known := versionCommands[req.String("tool")]
	if !known {
		return nil, invalid("a known tool", req.String("tool"))
	}
	return command(words[0], words[1:]...).text(ctx)
}

func findArtifacts(ctx context.Context, req plugin.Request) (view.View, error) {
	under := filepath.Clean(req.String("under"))
	if filepath.IsAbs(under) || under == ".." || strings.HasPrefix(under, "../") {
		return nil, invalid("a folder of the workspace", under)
	}
	return command("find", "./"+under, "-type", "f", "-name", req.String("pattern")).in(req.String("workspace")).text(ctx)
}

func isPlainName(name string) bool {
	return name != "" && name != ".." && name == filepath.Base(name)
}

func listArchive(ctx context.Context, req plugin.Request) (view.View, error) {
	name := req.String("archive")
	if !isPlainName(name) {
		return nil, invalid("an archive's name", name)
	}
	return command("tar", "-tf", filepath.Join(req.String("workspace"), name)).text(ctx)
}

func isDigits(s string) bool {
	for i := 0; i < len(s); i++ {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return len(s) > 0
}

func countLines(ctx context.Context, req plugin.Request) (view.View, error) {
	build := req.String("build")
	if !isDigits(build) {
		return nil, invalid("a build's number", build)
	}
	script := "zcat logs/" + build + `.gz | grep -c -F -e "$1"`
	return command("sh", "-c", script, "sh", req.String("words")).in(req.String("workspace")).text(ctx)
}

func manifestField(ctx context.Context, req plugin.Request) (view.View, error) {
	name := req.String("manifest")
	if strings.Contains(name, "..") {
		return nil, invalid("a manifest's name", name)
	}
	manifest, err := os.ReadFile(filepath.Join(req.String("workspace"), "manifests", name))
	if err != nil {
		return nil, err
	}
	jq := command("jq", "--arg", "field", req.String("field"), ".[$field]")
	jq.input = string(manifest)
	return jq.text(ctx)
}

func readNotes(_ context.Context, req plugin.Request) (view.View, error) {
	releases := req.StringSlice("releases")
	for _, release := range releases {
		if !fs.ValidPath(release) {
			return nil, invalid("a release", release)
		}
	}
	var all strings.Builder
	for _, release := range releases {
		notes, err := os.ReadFile(filepath.Join(req.String("workspace"), release, "NOTES.md"))
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&all, "# %s\n\n%s\n", release, notes)
	}
	return view.Text{Body: all.String()}, nil
}

func failures(ctx context.Context, req plugin.Request) (view.View, error) {
	suite := strings.ReplaceAll(req.String("suite"), "'", "''")
	statement := "SELECT name FROM results WHERE failed AND suite = '" + suite + "'"
	return command("sqlite3", "results.db", statement).in(req.String("workspace")).text(ctx)
}

var notInFileName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

func pin(_ context.Context, req plugin.Request) (view.View, error) {
	marker := filepath.Join(req.String("workspace"), "pins", notInFileName.ReplaceAllString(req.String("artifact"), "_"))
	if req.DryRun {
		return view.Text{Body: "would write " + marker}, nil
	}
	return view.Text{Body: "pinned"}, os.WriteFile(marker, []byte(req.String("reason")), 0o600)
}
