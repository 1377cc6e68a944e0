package main

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (c *catalogue) builds() {
	c.settings = nil
	c.read("module.latest", "Show a module's latest version", latestVersion, argument("module", "its path"))
	c.read("status", "Show whether a region is up", regionStatus, argument("region", "eu or us"))
	c.settings = []plugin.Field{
		setting("server", "the build server's address"), setting("user", "the account there"),
		{Name: "password", Type: plugin.Secret, Help: "the account's password", Local: true, EnvFallback: true},
	}
	job := argument("job", "the job")
	c.read("build.list", "List a job's builds", onServer(listBuilds), job, flag("branch", "only this branch"), limit)
	c.read("build.log", "Show a build's log", onServer(buildLog), job, argument("build", "its number"))
	c.read("build.report", "Show a report that a build links to", onServer(buildReport), argument("link", "the report's link"))
	c.read("build.mirror", "Show a mirror's queue", onServer(mirrorQueue), argument("mirror", "its host name"))
	c.write("build.hold", "Keep a job from starting", onServer(holdJob), job, flag("reason", "why"))
}

type build struct {
	Number int    `json:"number"`
	Branch string `json:"branch"`
	Result string `json:"result"`
}

func listBuilds(ctx context.Context, s *server, req plugin.Request) (view.View, error) {
	address := s.at("jobs", req.String("job"), "builds")
	query := address.Query()
	query.Set("count", strconv.Itoa(req.Int("limit")))
	if branch := req.String("branch"); branch != "" {
		query.Set("branch", branch)
	}
	address.RawQuery = query.Encode()
	builds, err := fetch[[]build](ctx, s, address)
	if err != nil {
		return nil, err
	}
	table := view.Table{Columns: []view.Column{{Name: "number"}, {Name: "branch"}, {Name: "result"}}}
	for _, b := range builds {
		table.Rows = append(table.Rows, []string{strconv.Itoa(b.Number), b.Branch, b.Result})
	}
	return table, nil
}

func buildLog(ctx context.Context, s *server, req plugin.Request) (view.View, error) {
	log, err := s.send(ctx, http.MethodGet, s.at("jobs", req.String("job"), "builds", req.String("build"), "log"))
	return view.Text{Body: string(log)}, err
}

func buildReport(ctx context.Context, s *server, req plugin.Request) (view.View, error) {
	link := req.String("link")
	if !strings.HasPrefix(link, "https://reports.forge.example/") {
		return nil, invalid("a link to a report", link)
	}
	address, err := url.Parse(link)
	if err != nil {
		return nil, invalid("a link", link)
	}
	report, err := s.send(ctx, http.MethodGet, address)
	return view.Text{Body: string(report)}, err
}

func mirrorQueue(ctx context.Context, s *server, req plugin.Request) (view.View, error) {
	mirror := req.String("mirror")
	if !subdomain.MatchString(mirror) || !strings.HasSuffix(mirror, ".mirrors.forge.example") {
		return nil, invalid("one of the mirrors", mirror)
	}
	address := *s.base
	address.Host, address.Path = mirror, "/queue"
	queue, err := s.send(ctx, http.MethodGet, &address)
	return view.Text{Body: string(queue)}, err
}

func holdJob(ctx context.Context, s *server, req plugin.Request) (view.View, error) {
	job := req.String("job")
	if req.DryRun {
		return view.Text{Body: "would hold " + job}, nil
	}
	address := s.at("jobs", job, "hold")
	address.RawQuery = url.Values{"reason": {req.String("reason")}}.Encode()
	_, err := s.send(ctx, http.MethodPut, address)
	return view.Text{Body: "holding " + job}, err
}

func getPublic(ctx context.Context, address string) (view.View, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	body, err := answerTo(request)
	return view.Text{Body: string(body)}, err
}

func latestVersion(ctx context.Context, req plugin.Request) (view.View, error) {
	segments := strings.Split(req.String("module"), "/")
	for i := range segments {
		segments[i] = url.PathEscape(segments[i])
	}
	return getPublic(ctx, "https://modules.forge.example/"+strings.Join(segments, "/")+"/@latest")
}

func regionStatus(ctx context.Context, req plugin.Request) (view.View, error) {
	region := req.String("region")
	if region != "eu" && region != "us" {
		return nil, invalid("a region", region)
	}
	return getPublic(ctx, fmt.Sprintf("https://status.%s.forge.example/summary", region))
}
