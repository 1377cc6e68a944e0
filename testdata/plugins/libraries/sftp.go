package main

import (
	"context"

	"github.com/pkg/sftp"
	"golang.org/x/crypto/ssh"
)

var sftpCalls = calls[*sftp.Client]{
	name: "sftp",
	connect: func(ctx context.Context, at string) (*sftp.Client, error) {
		c, _ := ssh.Dial("tcp", at, nil)
		return sftp.NewClient(c)
	},
	writes: []func(context.Context, *sftp.Client){
		func(ctx context.Context, c *sftp.Client) { c.Create("f") },
		func(ctx context.Context, c *sftp.Client) { c.MkdirAll("d") },
		func(ctx context.Context, c *sftp.Client) { c.PosixRename("f", "g") },
		func(ctx context.Context, c *sftp.Client) { c.Chmod("f", 0) },
		func(ctx context.Context, c *sftp.Client) { c.RemoveDirectory("d") },
	},
	reads: []func(context.Context, *sftp.Client){
		func(ctx context.Context, c *sftp.Client) { c.Open("f") },
		func(ctx context.Context, c *sftp.Client) { c.ReadDir("d") },
		func(ctx context.Context, c *sftp.Client) { c.StatVFS("d") },
		func(ctx context.Context, c *sftp.Client) { c.RealPath("d") },
		func(ctx context.Context, c *sftp.Client) { c.Getwd() },
	},
}
