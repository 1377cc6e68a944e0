package main

import (
	"context"
	"database/sql"
	"fmt"
	"regexp"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

type store struct{ db *sql.DB }

// withStore opens the catalogue for the length of one call.
func withStore(run func(context.Context, *store, plugin.Request) (view.View, error)) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		db, err := sql.Open("pgx", req.String("dsn"))
		if err != nil {
			return nil, view.Errorf("museum.connect", "cannot reach the catalogue")
		}
		defer db.Close()
		return run(ctx, &store{db}, req)
	}
}

func (s *store) table(ctx context.Context, query string, args ...any) (view.View, error) {
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, fmt.Errorf("reading the catalogue: %w", err)
	}
	return tableOf(rows)
}

func tableOf(rows *sql.Rows) (view.View, error) {
	defer rows.Close()
	names, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	var table view.Table
	for _, name := range names {
		table.Columns = append(table.Columns, view.Column{Name: name})
	}
	for rows.Next() {
		cells := make([]sql.NullString, len(names))
		targets := make([]any, len(names))
		for i := range cells {
			targets[i] = &cells[i]
		}
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		row := make([]string, len(cells))
		for i, cell := range cells {
			row[i] = cell.String
		}
		table.Rows = append(table.Rows, row)
	}
	return table, rows.Err()
}

// query collects the conditions of a SELECT, and their parameters.
type query struct {
	from       string
	conditions []string
	args       []any
	order      string
}

func (q *query) where(column, operator string, v any) *query {
	q.args = append(q.args, v)
	q.conditions = append(q.conditions, fmt.Sprintf("%s %s $%d", column, operator, len(q.args)))
	return q
}

func (q *query) text(limit int) string {
	var b strings.Builder
	b.WriteString("SELECT * FROM " + q.from)
	if len(q.conditions) > 0 {
		b.WriteString(" WHERE ")
		b.WriteString(strings.Join(q.conditions, " AND "))
	}
	if q.order != "" {
		b.WriteString(" ORDER BY " + q.order)
	}
	fmt.Fprintf(&b, " LIMIT %d", limit)
	return b.String()
}

func quoteName(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

var literalEscaper = strings.NewReplacer(`\`, `\\`, `'`, `''`)

func quoteLiteral(text string) string { return "E'" + literalEscaper.Replace(text) + "'" }

var plainName = regexp.MustCompile(`^[a-z_][a-z0-9_]{0,62}$`)

func checkName(kind, name string) error {
	if !plainName.MatchString(name) {
		return view.Errorf("museum.name", "%q is not the name of a %s", name, kind)
	}
	return nil
}

func isWord(s string) bool {
	for _, r := range s {
		if (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '_' {
			return false
		}
	}
	return s != ""
}

// qualified reads "schema.table" or "table", and quotes both parts.
func qualified(name string) string {
	schema, table, found := strings.Cut(name, ".")
	if !found {
		return quoteName(name)
	}
	return quoteName(schema) + "." + quoteName(table)
}
