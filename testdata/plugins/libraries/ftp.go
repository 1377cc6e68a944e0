package main

import (
	"context"
	"time"

	"github.com/jlaffaye/ftp"
)

var ftpCalls = calls[*ftp.ServerConn]{
	name:    "ftp",
	connect: func(ctx context.Context, at string) (*ftp.ServerConn, error) { return ftp.Dial(at) },
	writes: []func(context.Context, *ftp.ServerConn){
		func(ctx context.Context, c *ftp.ServerConn) { c.Stor("f", nil) },
		func(ctx context.Context, c *ftp.ServerConn) { c.Rename("f", "g") },
		func(ctx context.Context, c *ftp.ServerConn) { c.MakeDir("d") },
		func(ctx context.Context, c *ftp.ServerConn) { c.RemoveDirRecur("d") },
		func(ctx context.Context, c *ftp.ServerConn) { c.SetTime("f", time.Time{}) },
	},
	reads: []func(context.Context, *ftp.ServerConn){
		func(ctx context.Context, c *ftp.ServerConn) { c.Retr("f") },
		func(ctx context.Context, c *ftp.ServerConn) { c.NameList("d") },
		func(ctx context.Context, c *ftp.ServerConn) { c.FileSize("f") },
		func(ctx context.Context, c *ftp.ServerConn) { c.CurrentDir() },
		func(ctx context.Context, c *ftp.ServerConn) { c.ChangeDir("d") },
	},
}
