package main

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func schemaCapabilities() []plugin.Capability {
	statement := plugin.Field{Name: "sql", Type: plugin.Text, Help: "the statement", Required: true, Positional: true}
	return []plugin.Capability{
		{ID: "museum.table.peek", Summary: "Show the first rows of a table", Safety: plugin.Read, Run: withStore(peekTable), Inputs: []plugin.Field{
			required("table", "its name, with or without a schema"), list("columns", "those to show"), optional("offset", "rows to skip"), limitInput,
		}},
		{ID: "museum.table.size", Summary: "Count a table's rows", Safety: plugin.Read, Run: withStore(sizeTable), Inputs: []plugin.Field{
			required("table", "its name"),
		}},
		{ID: "museum.table.range", Summary: "Show the least and the greatest of a column", Safety: plugin.Read, Run: withStore(rangeOf), Inputs: []plugin.Field{
			required("table", "its name"), required("column", "the column"),
		}},
		{ID: "museum.query", Summary: "Run a query that cannot write", Safety: plugin.Read, Run: withStore(runQuery), Inputs: []plugin.Field{statement}},
		{ID: "museum.exec", Summary: "Run any statement", Safety: plugin.Destructive, Run: withStore(runStatement), Inputs: []plugin.Field{statement}},
		{ID: "museum.table.comment", Summary: "Describe a table", Safety: plugin.Write, Scope: "table", Run: withStore(commentTable), Inputs: []plugin.Field{
			required("table", "its name"), required("comment", "what it holds"),
		}},
		{ID: "museum.table.tidy", Summary: "Rebuild a table's statistics", Safety: plugin.Write, Scope: "table", Run: withStore(tidyTable), Inputs: []plugin.Field{
			required("table", "its name"),
			{Name: "how", Type: plugin.String, Help: "what to do", Options: []string{"analyze", "vacuum"}, Default: "analyze"},
		}},
	}
}

func peekTable(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	shown := "*"
	if columns := req.StringSlice("columns"); len(columns) > 0 {
		quoted := make([]string, len(columns))
		for i, column := range columns {
			quoted[i] = quoteName(column)
		}
		shown = strings.Join(quoted, ", ")
	}
	text := fmt.Sprintf("SELECT %s FROM %s LIMIT %d", shown, qualified(req.String("table")), req.Int("limit"))
	if offset := req.String("offset"); offset != "" {
		if _, err := strconv.ParseUint(offset, 10, 32); err != nil {
			return nil, view.Errorf("museum.offset", "%q is not a count of rows", offset)
		}
		text += " OFFSET " + offset
	}
	return s.table(ctx, text)
}

func sizeTable(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	table := req.String("table")
	if err := checkName("table", table); err != nil {
		return nil, err
	}
	var count int
	if err := s.db.QueryRowContext(ctx, "SELECT count(*) FROM "+table).Scan(&count); err != nil {
		return nil, err
	}
	return view.Text{Body: strconv.Itoa(count)}, nil
}

func rangeOf(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	table, column := req.String("table"), req.String("column")
	if !isWord(table) || !isWord(column) {
		return nil, view.Errorf("museum.name", "a name has only small letters, digits and underscores")
	}
	return s.table(ctx, "SELECT min("+column+"), max("+column+") FROM "+table)
}

func runQuery(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	tx, err := s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer tx.Rollback()
	rows, err := tx.QueryContext(ctx, strings.TrimSuffix(strings.TrimSpace(req.String("sql")), ";"))
	if err != nil {
		return nil, err
	}
	return tableOf(rows)
}

func runStatement(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	statement := strings.TrimSpace(req.String("sql"))
	if req.DryRun {
		return view.Text{Body: "would run " + statement}, nil
	}
	result, err := s.db.ExecContext(ctx, statement)
	if err != nil {
		return nil, err
	}
	count, _ := result.RowsAffected()
	return view.Text{Body: fmt.Sprint(count, " rows")}, nil
}

func commentTable(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	statement := "COMMENT ON TABLE " + qualified(req.String("table")) + " IS " + quoteLiteral(req.String("comment"))
	if req.DryRun {
		return view.Text{Body: statement}, nil
	}
	_, err := s.db.ExecContext(ctx, statement)
	return view.Text{Body: "described"}, err
}

func tidyTable(ctx context.Context, s *store, req plugin.Request) (view.View, error) {
	table := req.String("table")
	var exists bool
	if err := s.db.QueryRowContext(ctx, "SELECT to_regclass($1) IS NOT NULL", table).Scan(&exists); err != nil || !exists {
		return nil, view.Errorf("museum.table", "there is no table %q", table)
	}
	if req.DryRun {
		return view.Text{Body: "would tidy " + table}, nil
	}
	_, err := s.db.ExecContext(ctx, strings.ToUpper(req.String("how"))+" "+quoteName(table))
	return view.Text{Body: "tidied " + table}, err
}
