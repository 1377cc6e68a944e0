package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func objectCapabilities() []plugin.Capability {
	return []plugin.Capability{
		{ID: "museum.object.list", Summary: "List objects", Safety: plugin.Read, Run: withStore(listObjects), Inputs: []plugin.Field{
			optional("maker", "who made it"), optional("title", "words of its title"), optional("sort", "title, made or acquired"),
			optional("direction", "asc or desc"), limitInput,
		}},
		{ID: "museum.object.show", Summary: "Show an object", Safety: plugin.Read, Run: withStore(showObject), Inputs: []plugin.Field{
			required("number", "its accession number"), list("fields", "the columns to show"),
		}},
		{ID: "museum.object.count", Summary: "Count objects by a column", Safety: plugin.Read, Run: withStore(countObjects), Inputs: []plugin.Field{
			required("by", "the column to group by"), optional("since", "the first day of acquisition"),
		}},
		{ID: "museum.object.among", Summary: "List objects by their IDs", Safety: plugin.Read, Run: withStore(objectsAmong), Inputs: []plugin.Field{
			required("ids", "numbers, with commas between them"),
		}},
		{ID: "museum.object.tagged", Summary: "List objects that have some tags", Safety: plugin.Read, Run: withStore(objectsTagged), Inputs: []plugin.Field{
			list("tags", "any of these"),
		}},
		{ID: "museum.object.label", Summary: "Change one field of an object", Safety: plugin.Write, Scope: "number", Run: withStore(labelObject), Inputs: []plugin.Field{
			required("number", "its accession number"), required("change", "a column, an equals sign and a value"),
		}},
		{ID: "museum.object.rm", Summary: "Strike an object from the catalogue", Safety: plugin.Destructive, Scope: "number", Run: withStore(removeObject), Inputs: []plugin.Field{
			required("number", "its accession number"),
		}},
	}
}

var sortColumns = map[string]string{"": "number", "title": "lower(title)", "made": "made_in", "acquired": "acquired_on"}

func listObjects(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	q := &query{from: "objects"}
	if maker := req.String("maker"); maker != "" {
		q.where("maker", "=", maker)
	}
	if title := strings.TrimSpace(req.String("title")); title != "" {
		q.where("title", "ILIKE", "%"+title+"%")
	}
	column, known := sortColumns[req.String("sort")]
	if !known {
		return nil, view.Errorf("museum.sort", "objects cannot be sorted by %q", req.String("sort"))
	}
	direction := strings.ToUpper(req.String("direction"))
	if direction != "ASC" && direction != "DESC" {
		direction = "ASC"
	}
	q.order = column + " " + direction
	return s.table(ctx, q.text(req.Int("limit")), q.args...)
}

var objectColumns = []string{"number", "title", "maker", "made_in", "acquired_on", "gallery", "medium"}

func showObject(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	fields := req.StringSlice("fields")
	for _, field := range fields {
		if !slices.Contains(objectColumns, field) {
			return nil, view.Errorf("museum.field", "an object has no %q", field)
		}
	}
	if len(fields) == 0 {
		fields = objectColumns
	}
	return s.table(ctx, "SELECT "+strings.Join(fields, ", ")+" FROM objects WHERE number = $1", req.String("number"))
}

func countObjects(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	by := strings.ToLower(req.String("by"))
	switch by {
	case "maker", "gallery", "medium":
	default:
		return nil, view.Errorf("museum.group", "objects cannot be counted by %q", by)
	}
	where := ""
	if since := req.String("since"); since != "" {
		if _, err := time.Parse(time.DateOnly, since); err != nil {
			return nil, view.Errorf("museum.day", "%q is not a day", since)
		}
		where = " WHERE acquired_on >= '" + since + "'"
	}
	return s.table(ctx, fmt.Sprintf("SELECT %[1]s, count(*) FROM objects%[2]s GROUP BY %[1]s", by, where))
}

func objectsAmong(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	var ids []string
	for part := range strings.SplitSeq(req.String("ids"), ",") {
		id, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil {
			return nil, view.Errorf("museum.id", "%q is not a number", part)
		}
		ids = append(ids, strconv.Itoa(id))
	}
	return s.table(ctx, "SELECT number, title FROM objects WHERE id IN ("+strings.Join(ids, ",")+")")
}

func objectsTagged(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	var marks []string
	var args []any
	for i, tag := range req.StringSlice("tags") {
		marks = append(marks, "$"+strconv.Itoa(i+1))
		args = append(args, tag)
	}
	if len(marks) == 0 {
		return nil, view.Errorf("museum.tags", "name at least one tag")
	}
	return s.table(ctx, "SELECT DISTINCT number FROM tags WHERE tag IN ("+strings.Join(marks, ", ")+")", args...)
}

type change struct{ column, value string }

func parseChange(text string) (change, error) {
	column, value, found := strings.Cut(text, "=")
	if !found {
		return change{}, view.Errorf("museum.change", "%q has no equals sign", text)
	}
	column = strings.TrimSpace(column)
	if err := checkName("column", column); err != nil {
		return change{}, err
	}
	return change{column, value}, nil
}

func labelObject(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	c, err := parseChange(req.String("change"))
	if err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would set " + c.column}, nil
	}
	_, err = s.db.ExecContext(ctx, "UPDATE objects SET "+c.column+" = $1 WHERE number = $2", c.value, req.String("number"))
	return view.Text{Body: "set " + c.column}, err
}

func removeObject(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	number := req.String("number")
	if req.DryRun {
		return view.Text{Body: "would strike " + number}, nil
	}
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer tx.Rollback()
	for _, table := range []string{"tags", "loans", "objects"} {
		if _, err := tx.ExecContext(ctx, "DELETE FROM "+table+" WHERE number = $1", number); err != nil {
			return nil, err
		}
	}
	return view.Text{Body: "struck " + number}, tx.Commit()
}
