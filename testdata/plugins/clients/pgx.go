package main

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/this-is-tobi/rta/pkg/plugin"
)

func pgxCases() []plugin.Capability {
	write := with(func(ctx context.Context) (*pgxpool.Pool, error) {
		return pgxpool.New(ctx, "")
	})
	return []plugin.Capability{
		write("real.pgx.exec", func(ctx context.Context, _ plugin.Request, c *pgxpool.Pool) { // expect: dryrun@real.pgx.exec
			c.Exec(ctx, "DROP TABLE "+pgx.Identifier{"t"}.Sanitize())
		}),
		write("real.pgx.returning", func(ctx context.Context, _ plugin.Request, c *pgxpool.Pool) { // expect: dryrun@real.pgx.returning
			c.QueryRow(ctx, "UPDATE t SET a = 1 RETURNING a")
		}),
		write("real.pgx.copy", func(ctx context.Context, _ plugin.Request, c *pgxpool.Pool) { // expect: dryrun@real.pgx.copy
			c.CopyFrom(ctx, pgx.Identifier{"t"}, nil, pgx.CopyFromRows(nil))
		}),
		write("real.pgx.callback", func(ctx context.Context, _ plugin.Request, c *pgxpool.Pool) { // expect: dryrun@real.pgx.callback
			pgx.BeginFunc(ctx, c, func(tx pgx.Tx) error {
				_, err := tx.Exec(ctx, "DELETE FROM t")
				return err
			})
		}),
		write("real.pgx.batch", func(ctx context.Context, _ plugin.Request, c *pgxpool.Pool) { // expect: dryrun@real.pgx.batch
			var batch pgx.Batch
			batch.Queue("DELETE FROM t")
			c.SendBatch(ctx, &batch)
		}),
		write("real.pgx.reads", func(ctx context.Context, _ plugin.Request, c *pgxpool.Pool) { // silent: dryrun@real.pgx.reads
			tx, _ := c.BeginTx(ctx, pgx.TxOptions{AccessMode: pgx.ReadOnly})
			defer tx.Rollback(ctx)
			tx.Exec(ctx, "SET LOCAL statement_timeout = 5000")
			tx.Query(ctx, "SELECT * FROM t FOR UPDATE")
		}),
	}
}
