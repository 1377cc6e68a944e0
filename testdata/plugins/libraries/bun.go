package main

import (
	"context"
	"database/sql"

	"github.com/uptrace/bun"
)

var bunCalls = calls[*bun.DB]{
	name: "bun",
	connect: func(ctx context.Context, at string) (*bun.DB, error) {
		db, err := sql.Open("pgx", at)
		return bun.NewDB(db, nil), err
	},
	writes: []func(context.Context, *bun.DB){
		func(ctx context.Context, c *bun.DB) { c.NewInsert().Model(nil).Exec(ctx) },
		func(ctx context.Context, c *bun.DB) { c.NewDelete().Table("t").Where("id = ?", 1).Exec(ctx) },
		func(ctx context.Context, c *bun.DB) { c.NewUpdate().Table("t").Set("a = 1").Exec(ctx) },
		func(ctx context.Context, c *bun.DB) { c.NewTruncateTable().Table("t").Exec(ctx) },
		func(ctx context.Context, c *bun.DB) { c.ResetModel(ctx) },
	},
	reads: []func(context.Context, *bun.DB){
		func(ctx context.Context, c *bun.DB) { c.NewRaw("SELECT 1").Scan(ctx) },
		func(ctx context.Context, c *bun.DB) { c.NewSelect().Table("t").Where("id = ?", 1).Scan(ctx) },
		func(ctx context.Context, c *bun.DB) { c.NewSelect().Table("t").Count(ctx) },
		func(ctx context.Context, c *bun.DB) { c.NewSelect().Table("t").Exists(ctx) },
		func(ctx context.Context, c *bun.DB) { c.NewSelect().Table("t").Order("a").Limit(1).ScanAndCount(ctx) },
	},
}
