package main

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (c *catalogue) repository() {
	c.settings = []plugin.Field{setting("repo", "the working copy")}
	c.read("log", "List commits", gitLog, flag("rev", "where to start"), flag("author", "who wrote them"),
		flag("grep", "words of the message"), flags("paths", "only what touches these"), limit)
	c.read("diff", "Compare two revisions", gitDiff, argument("from", "the older"), flag("to", "the newer"), flags("paths", "only these"))
	c.read("show", "Show a commit", gitShow, argument("commit", "its hash"))
	c.read("cat", "Show a file as it was", gitCat, argument("file", "its path in the repository"), flag("rev", "the revision"))
	c.read("blame", "Show who last changed some lines", gitBlame, argument("file", "its path in the repository"), flag("lines", "first and last, with a comma"))
	c.read("grep", "Search the tracked files", gitGrep, argument("pattern", "a regular expression"), flags("revs", "the revisions to search"))
	c.read("ahead", "Count the commits that a branch is ahead", gitAhead, argument("branch", "the branch"))
	c.read("range", "List the commits of a range", gitRange, argument("range", "two revisions, with two dots"))
	c.write("tag", "Tag a release", gitTag, argument("version", "such as 1.4.0"), flag("message", "what it brings"))
	c.write("fetch", "Fetch a branch", gitFetch, argument("branch", "the branch"))
}

func git(req plugin.Request, args ...string) *program {
	return command("git", args...).in(req.String("repo"))
}

func checkRevision(rev string) error {
	if strings.HasPrefix(rev, "-") {
		return invalid("a revision", rev)
	}
	return nil
}

func gitLog(ctx context.Context, req plugin.Request) (view.View, error) {
	log := git(req, "log", "--format=%h%x09%an%x09%s", "-n", strconv.Itoa(req.Int("limit")))
	log.option("--author", req.String("author"))
	if words := req.String("grep"); words != "" {
		log.add("--grep", words)
	}
	if rev := req.String("rev"); rev != "" {
		if err := checkRevision(rev); err != nil {
			return nil, err
		}
		log.add(rev)
	}
	return log.add("--").add(req.StringSlice("paths")...).table(ctx, "commit", "author", "subject")
}

func gitDiff(ctx context.Context, req plugin.Request) (view.View, error) {
	from, to := req.String("from"), req.String("to")
	if to == "" {
		to = "HEAD"
	}
	for _, rev := range []string{from, to} {
		if err := checkRevision(rev); err != nil {
			return nil, err
		}
	}
	args := append([]string{"diff", "--no-ext-diff", from, to, "--"}, req.StringSlice("paths")...)
	return git(req, args...).text(ctx)
}

var commitHash = regexp.MustCompile(`(?i)^[0-9a-f]{7,40}$`)

func gitShow(ctx context.Context, req plugin.Request) (view.View, error) {
	commit := strings.TrimSpace(req.String("commit"))
	if !commitHash.MatchString(commit) {
		return nil, invalid("a commit's hash", commit)
	}
	return git(req, "show", "--stat", strings.ToLower(commit)).text(ctx)
}

func gitCat(ctx context.Context, req plugin.Request) (view.View, error) {
	rev := req.String("rev")
	if rev == "" {
		rev = "HEAD"
	} else if rev[0] == '-' {
		return nil, invalid("a revision", rev)
	}
	return git(req, "show", rev+":"+req.String("file")).text(ctx)
}

func gitBlame(ctx context.Context, req plugin.Request) (view.View, error) {
	blame := git(req, "blame")
	if lines := req.String("lines"); lines != "" {
		var first, last int
		if _, err := fmt.Sscanf(lines, "%d,%d", &first, &last); err != nil {
			return nil, invalid("a range of lines", lines)
		}
		blame.add("-L", fmt.Sprintf("%d,%d", first, last))
	}
	return blame.add("--", req.String("file")).text(ctx)
}

func gitGrep(ctx context.Context, req plugin.Request) (view.View, error) {
	grep := git(req, "grep", "-n", "-e", req.String("pattern"))
	for _, rev := range req.StringSlice("revs") {
		if err := checkRevision(rev); err != nil {
			return nil, err
		}
		grep.add(rev)
	}
	return grep.text(ctx)
}

func gitAhead(ctx context.Context, req plugin.Request) (view.View, error) {
	return git(req, "rev-list", "--count", "origin/main.."+req.String("branch")).text(ctx)
}

func gitRange(ctx context.Context, req plugin.Request) (view.View, error) {
	return git(req, "log", "--oneline", "--end-of-options", req.String("range")).text(ctx)
}

var semantic = regexp.MustCompile(`^v?(\d+\.\d+\.\d+)$`)

func gitTag(ctx context.Context, req plugin.Request) (view.View, error) {
	match := semantic.FindStringSubmatch(req.String("version"))
	if match == nil {
		return nil, invalid("a version", req.String("version"))
	}
	if req.DryRun {
		return view.Text{Body: "would tag " + match[1]}, nil
	}
	return git(req, "tag", "-a", "-m", req.String("message"), match[1]).text(ctx)
}

func gitFetch(ctx context.Context, req plugin.Request) (view.View, error) {
	branch := req.String("branch")
	if req.DryRun {
		return view.Text{Body: "would fetch " + branch}, nil
	}
	return git(req, "fetch", "origin", "refs/heads/"+branch).text(ctx)
}
