package main

import (
	"context"

	gitlab "gitlab.com/gitlab-org/api/client-go"
)

var gitlabCalls = calls[*gitlab.Client]{
	name: "gitlab",
	connect: func(ctx context.Context, at string) (*gitlab.Client, error) {
		return gitlab.NewClient("", gitlab.WithBaseURL(at))
	},
	writes: []func(context.Context, *gitlab.Client){
		func(ctx context.Context, c *gitlab.Client) { c.MergeRequests.AcceptMergeRequest(1, 1, nil) },
		func(ctx context.Context, c *gitlab.Client) { c.Jobs.PlayJob(1, 1, nil) },
		func(ctx context.Context, c *gitlab.Client) { c.Projects.StarProject(1) },
		func(ctx context.Context, c *gitlab.Client) { c.Projects.ArchiveProject(1) },
		func(ctx context.Context, c *gitlab.Client) { c.Todos.MarkAllTodosAsDone() },
	},
	reads: []func(context.Context, *gitlab.Client){
		func(ctx context.Context, c *gitlab.Client) { c.Validate.ProjectNamespaceLint(1, nil) },
		func(ctx context.Context, c *gitlab.Client) { c.Repositories.Archive(1, nil) },
		func(ctx context.Context, c *gitlab.Client) { c.RepositoryFiles.GetRawFile(1, "f", nil) },
		func(ctx context.Context, c *gitlab.Client) { c.Markdown.Render(nil) },
		func(ctx context.Context, c *gitlab.Client) { c.Repositories.MergeBase(1, nil) },
	},
}
