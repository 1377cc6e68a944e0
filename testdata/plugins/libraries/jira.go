package main

import (
	"context"

	jira "github.com/andygrunwald/go-jira"
)

var jiraCalls = calls[*jira.Client]{
	name:    "jira",
	connect: func(ctx context.Context, at string) (*jira.Client, error) { return jira.NewClient(nil, at) },
	writes: []func(context.Context, *jira.Client){
		func(ctx context.Context, c *jira.Client) { c.Issue.DoTransition("A-1", "2") },
		func(ctx context.Context, c *jira.Client) { c.Issue.AddComment("A-1", nil) },
		func(ctx context.Context, c *jira.Client) { c.Issue.UpdateAssignee("A-1", nil) },
		func(ctx context.Context, c *jira.Client) { c.Issue.PostAttachment("A-1", nil, "f") },
		func(ctx context.Context, c *jira.Client) { c.Sprint.MoveIssuesToSprint(1, nil) },
	},
	reads: []func(context.Context, *jira.Client){
		func(ctx context.Context, c *jira.Client) { c.Issue.Search("a = b", nil) },
		func(ctx context.Context, c *jira.Client) { c.Issue.DownloadAttachment("1") },
		func(ctx context.Context, c *jira.Client) { c.Issue.GetCreateMeta("A") },
		func(ctx context.Context, c *jira.Client) { c.User.Find("a") },
		func(ctx context.Context, c *jira.Client) { c.Board.GetAllSprints("1") },
	},
}
