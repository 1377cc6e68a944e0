package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (c *catalogue) cluster() {
	c.settings = []plugin.Field{setting("context", "the cluster"), setting("namespace", "the namespace")}
	c.read("pods", "List pods", listPods, flag("selector", "labels that they must have"))
	c.read("describe", "Describe an object", describe, argument("object", "its kind, a slash and its name"))
	c.read("logs", "Show a pod's log", podLogs, argument("pod", "its name"), flag("container", "one of its containers"), limit)
	c.read("pod.env", "Show one setting of a pod", podSetting, argument("pod", "its name"), argument("variable", "the setting"))
	c.read("pod.rows", "Count the rows of a table in the database pod", podRows, argument("table", "the table"))
	c.write("scale", "Scale a deployment", scale, argument("deployment", "its name"),
		plugin.Field{Name: "replicas", Type: plugin.Int, Help: "how many", Required: true, Min: 0, Max: 50})
	c.write("annotate", "Annotate a deployment", annotate, argument("deployment", "its name"), flag("note", "the annotation"))
}

type target struct{ context, namespace string }

func targetOf(req plugin.Request) target {
	return target{context: req.String("context"), namespace: req.String("namespace")}
}

func (t target) kubectl(args ...string) *program {
	return command("kubectl").option("--context", t.context).option("--namespace", t.namespace).add(args...)
}

// objectName is a name that Kubernetes accepts.
type objectName string

const label = `[a-z0-9]([-a-z0-9]*[a-z0-9])?`

var subdomain = regexp.MustCompile("^" + label + `(\.` + label + ")*$")

func parseName(text string) (objectName, error) {
	if len(text) > 253 || !subdomain.MatchString(text) {
		return "", invalid("a name", text)
	}
	return objectName(text), nil
}

func listPods(ctx context.Context, req plugin.Request) (view.View, error) {
	get := targetOf(req).kubectl("get", "pods", "-o", "wide")
	if selector := req.String("selector"); selector != "" {
		get.add("-l", selector)
	}
	return get.text(ctx)
}

var kinds = map[string]struct{}{"pod": {}, "deployment": {}, "service": {}, "job": {}}

func describe(ctx context.Context, req plugin.Request) (view.View, error) {
	parts := strings.SplitN(req.String("object"), "/", 2)
	if len(parts) != 2 {
		return nil, invalid("a kind and a name", req.String("object"))
	}
	if _, known := kinds[parts[0]]; !known {
		return nil, invalid("a kind", parts[0])
	}
	name, err := parseName(parts[1])
	if err != nil {
		return nil, err
	}
	return targetOf(req).kubectl("describe", parts[0], string(name)).text(ctx)
}

func podLogs(ctx context.Context, req plugin.Request) (view.View, error) {
	pod, err := parseName(req.String("pod"))
	if err != nil {
		return nil, err
	}
	logs := targetOf(req).kubectl("logs", string(pod), fmt.Sprintf("--tail=%d", req.Int("limit")))
	return logs.option("--container", req.String("container")).text(ctx)
}

func podSetting(ctx context.Context, req plugin.Request) (view.View, error) {
	pod, err := parseName(req.String("pod"))
	if err != nil {
		return nil, err
	}
	const script = `grep -e "^$1=" /etc/service.conf`
	return targetOf(req).kubectl("exec", string(pod), "--", "sh", "-c", script, "sh", req.String("variable")).text(ctx)
}

var unsafeInName = regexp.MustCompile(`[^a-z0-9_]`)

func podRows(ctx context.Context, req plugin.Request) (view.View, error) {
	table := req.String("table")
	if table == "" || unsafeInName.MatchString(table) {
		return nil, invalid("a table", table)
	}
	psql := targetOf(req).kubectl("exec", "-i", "database-0", "--", "psql", "-At")
	psql.input = "SELECT count(*) FROM " + table + ";"
	return psql.text(ctx)
}

func scale(ctx context.Context, req plugin.Request) (view.View, error) {
	scale := targetOf(req).kubectl("scale", "deployment/"+req.String("deployment"), fmt.Sprint("--replicas=", req.Int("replicas")))
	if req.DryRun {
		scale.add("--dry-run=server")
	}
	return scale.text(ctx)
}

func annotate(ctx context.Context, req plugin.Request) (view.View, error) {
	name, err := parseName(req.String("deployment"))
	if err != nil {
		return nil, err
	}
	if req.DryRun {
		return view.Text{Body: "would annotate " + string(name)}, nil
	}
	return targetOf(req).kubectl("annotate", "--overwrite", "deployment", string(name), "forge.example/note="+req.String("note")).text(ctx)
}
