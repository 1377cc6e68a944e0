package main

import (
	"context"

	"github.com/go-ldap/ldap/v3"
)

var ldapCalls = calls[*ldap.Conn]{
	name:    "ldap",
	connect: func(ctx context.Context, at string) (*ldap.Conn, error) { return ldap.DialURL(at) },
	writes: []func(context.Context, *ldap.Conn){
		func(ctx context.Context, c *ldap.Conn) { c.Add(ldap.NewAddRequest("dn", nil)) },
		func(ctx context.Context, c *ldap.Conn) { c.Del(ldap.NewDelRequest("dn", nil)) },
		func(ctx context.Context, c *ldap.Conn) { c.Modify(ldap.NewModifyRequest("dn", nil)) },
		func(ctx context.Context, c *ldap.Conn) { c.ModifyDN(nil) },
		func(ctx context.Context, c *ldap.Conn) { c.PasswordModify(nil) },
	},
	reads: []func(context.Context, *ldap.Conn){
		func(ctx context.Context, c *ldap.Conn) { c.Bind("u", "p") },
		func(ctx context.Context, c *ldap.Conn) { c.Search(nil) },
		func(ctx context.Context, c *ldap.Conn) { c.SearchWithPaging(nil, 1) },
		func(ctx context.Context, c *ldap.Conn) { c.Compare("dn", "a", "v") },
		func(ctx context.Context, c *ldap.Conn) { c.WhoAmI(nil) },
	},
}
