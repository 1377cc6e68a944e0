package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func exhibitCapabilities() []plugin.Capability {
	return []plugin.Capability{
		{ID: "museum.exhibit.find", Summary: "Find exhibitions by a filter", Safety: plugin.Read, Run: withStore(findExhibits), Inputs: []plugin.Field{
			{Name: "filter", Type: plugin.Text, Help: "JSON with a field, an op and a value", Required: true}, limitInput,
		}},
		{ID: "museum.exhibit.visits", Summary: "Count an exhibition's visitors", Safety: plugin.Read, Run: withStore(countVisits), Inputs: []plugin.Field{
			required("exhibit", "its title"), optional("per", "day, week or month"),
		}},
		{ID: "museum.exhibit.archive", Summary: "Show a closed season", Safety: plugin.Read, Run: withStore(showSeason), Inputs: []plugin.Field{
			required("season", "its name"),
		}},
	}
}

type filter struct {
	Field string `json:"field"`
	Op    string `json:"op"`
	Value string `json:"value"`
}

var (
	exhibitFields = map[string]bool{"title": true, "gallery": true, "opens_on": true, "closes_on": true}
	operators     = map[string]string{"is": "=", "before": "<", "after": ">", "like": "ILIKE"}
)

func findExhibits(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	var f filter
	if err := json.Unmarshal([]byte(req.String("filter")), &f); err != nil {
		return nil, view.Errorf("museum.filter", "the filter is not JSON: %v", err)
	}
	if !exhibitFields[f.Field] {
		return nil, view.Errorf("museum.filter", "an exhibition has no %q", f.Field)
	}
	operator := operators[f.Op]
	if operator == "" {
		return nil, view.Errorf("museum.filter", "there is no comparison %q", f.Op)
	}
	q := (&query{from: "exhibits", order: "opens_on"}).where(f.Field, operator, f.Value)
	return s.table(ctx, q.text(req.Int("limit")), q.args...)
}

type period string

func periodOf(text string) (period, bool) {
	for _, p := range []period{"day", "week", "month"} {
		if strings.EqualFold(text, string(p)) {
			return period(text), true
		}
	}
	return "day", text == ""
}

func countVisits(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	per, ok := periodOf(req.String("per"))
	if !ok {
		return nil, view.Errorf("museum.period", "visits cannot be counted per %q", req.String("per"))
	}
	const visits = "SELECT date_trunc('%s', at), count(*) FROM visits WHERE exhibit = $1 GROUP BY 1 ORDER BY 1"
	return s.table(ctx, fmt.Sprintf(visits, per), req.String("exhibit"))
}

func notAlphanumeric(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func showSeason(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	season := req.String("season")
	if strings.ContainsFunc(season, notAlphanumeric) {
		return nil, view.Errorf("museum.season", "%q is not a season", season)
	}
	return s.table(ctx, "SELECT title, gallery FROM exhibits_"+season)
}
