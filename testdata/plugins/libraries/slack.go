package main

import (
	"context"

	"github.com/slack-go/slack"
)

var slackCalls = calls[*slack.Client]{
	name:    "slack",
	connect: func(ctx context.Context, at string) (*slack.Client, error) { return slack.New(at), nil },
	writes: []func(context.Context, *slack.Client){
		func(ctx context.Context, c *slack.Client) { c.PostMessage("c") },
		func(ctx context.Context, c *slack.Client) { c.ArchiveConversation("c") },
		func(ctx context.Context, c *slack.Client) { c.AddReaction("a", slack.ItemRef{}) },
		func(ctx context.Context, c *slack.Client) { c.SetTopicOfConversation("c", "t") },
		func(ctx context.Context, c *slack.Client) { c.JoinConversation("c") },
	},
	reads: []func(context.Context, *slack.Client){
		func(ctx context.Context, c *slack.Client) { c.GetConversationHistory(nil) },
		func(ctx context.Context, c *slack.Client) { c.AuthTest() },
		func(ctx context.Context, c *slack.Client) { c.SearchMessages("q", slack.SearchParameters{}) },
		func(ctx context.Context, c *slack.Client) { c.GetUserInfo("u") },
		func(ctx context.Context, c *slack.Client) { c.ListPins("c") },
	},
}
