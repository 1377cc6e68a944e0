package main

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (c *catalogue) releases() {
	c.settings = []plugin.Field{setting("charts", "the folder of charts")}
	release := argument("release", "the release")
	c.read("release.history", "List a release's revisions", releaseHistory, release, limit)
	c.read("release.render", "Show what a chart would install", renderChart, release, argument("chart", "the chart"), flags("values", "settings, each with an equals sign"))
	c.read("release.profile", "Show the values of an environment", showProfile, argument("chart", "the chart"), flag("environment", "test, staging or live"))
	c.read("release.words", "Count the words of a release's announcement", countWords, argument("text", "the announcement"))
	c.read("release.authors", "List who worked on some components", listAuthors, flags("revs", "revisions or ranges"))
	c.write("release.rollback", "Go back to an earlier revision", rollBack, release, argument("revision", "its number"))
}

// releaseRequest is what the capabilities about releases have in common.
type releaseRequest struct {
	Release string
	Chart   string
}

func (r releaseRequest) validate() error {
	var problems []error
	if !subdomain.MatchString(r.Release) {
		problems = append(problems, invalid("a release", r.Release))
	}
	if r.Chart != "" && !subdomain.MatchString(r.Chart) {
		problems = append(problems, invalid("a chart", r.Chart))
	}
	return errors.Join(problems...)
}

func releaseHistory(ctx context.Context, req plugin.Request) (view.View, error) {
	r := releaseRequest{Release: req.String("release")}
	if err := r.validate(); err != nil {
		return nil, err
	}
	return command("helm", "history", r.Release, "--max", fmt.Sprint(req.Int("limit"))).text(ctx)
}

func renderChart(ctx context.Context, req plugin.Request) (view.View, error) {
	r := releaseRequest{Release: req.String("release"), Chart: req.String("chart")}
	if err := r.validate(); err != nil {
		return nil, err
	}
	helm := command("helm", "template", r.Release, filepath.Join(req.String("charts"), r.Chart))
	for _, value := range req.StringSlice("values") {
		helm.add("--set-string", value)
	}
	return helm.text(ctx)
}

func environmentOf(text string) string {
	switch strings.ToLower(text) {
	case "live", "production", "prod":
		return "live"
	case "staging":
		return text
	}
	return "test"
}

func showProfile(_ context.Context, req plugin.Request) (view.View, error) {
	charts, err := os.ReadDir(req.String("charts"))
	if err != nil {
		return nil, err
	}
	chart := req.String("chart")
	if !slices.ContainsFunc(charts, func(entry os.DirEntry) bool { return entry.Name() == chart }) {
		return nil, invalid("a chart", chart)
	}
	values, err := os.ReadFile(filepath.Join(req.String("charts"), chart, environmentOf(req.String("environment"))+".yaml"))
	return view.Text{Body: string(values)}, err
}

func countWords(ctx context.Context, req plugin.Request) (view.View, error) {
	encoded := base64.StdEncoding.EncodeToString([]byte(req.String("text")))
	return command("sh", "-c", "echo "+encoded+" | base64 -d | wc -w").text(ctx)
}

func listAuthors(ctx context.Context, req plugin.Request) (view.View, error) {
	revs := req.StringSlice("revs")
	if slices.ContainsFunc(revs, func(rev string) bool { return strings.HasPrefix(rev, "-") }) {
		return nil, view.Errorf("forge.invalid", "a revision does not start with a dash")
	}
	return command("git", "log", "--format=%an").add(revs...).in(req.String("charts")).text(ctx)
}

func rollBack(ctx context.Context, req plugin.Request) (view.View, error) {
	r := releaseRequest{Release: req.String("release")}
	if err := r.validate(); err != nil {
		return nil, err
	}
	revision := strings.TrimLeft(req.String("revision"), "-")
	helm := command("helm", "rollback", r.Release, revision)
	if req.DryRun {
		helm.add("--dry-run")
	}
	return helm.text(ctx)
}
