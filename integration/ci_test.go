package integration

import (
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rhysd/actionlint"
	"go.yaml.in/yaml/v3"
)

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []step }
}

type step struct {
	Name, Shell, Run string
	ID               string            `yaml:",omitempty"`
	If               string            `yaml:",omitempty"`
	Directory        string            `yaml:"working-directory"`
	Env              map[string]string `yaml:",omitempty"`
}

func (p *project) action() (a action) {
	p.must(yaml.Unmarshal([]byte(p.read(filepath.Join(root, "action.yml"))), &a))
	return a
}

// actionlint reads an action only for a workflow that uses it, and its steps not at all, so they get a workflow of their own.
func TestActionlint(t *testing.T) {
	p := newProject(t)
	p.write("rta/action.yml", p.read(filepath.Join(root, "action.yml")))
	p.write(".github/workflows/manual.yml", p.sample("jobs:"))
	p.write(".github/workflows/local.yml", regexp.MustCompile(`rtakit/rta@\S+`).ReplaceAllString(p.sample("jobs:"), "./rta"))
	p.expect(p.read(".github/workflows/local.yml"), "uses: ./rta")
	p.write(".github/workflows/steps.yml", p.workflowOf(p.action()))
	p.commit()

	linter, err := actionlint.NewLinter(io.Discard, &actionlint.LinterOptions{Shellcheck: "shellcheck"})
	p.must(err)
	problems, err := linter.LintRepository(p.dir)
	p.must(err)
	for _, problem := range problems {
		t.Error(problem)
	}
}

func (p *project) workflowOf(a action) string {
	type object = map[string]any
	inputs := object{}
	for name := range a.Inputs {
		inputs[name] = object{"type": "string"}
	}
	workflow, err := yaml.Marshal(object{
		"on":   object{"workflow_call": object{"inputs": inputs}},
		"jobs": object{"steps": object{"runs-on": "ubuntu-latest", "steps": a.Runs.Steps}},
	})
	p.must(err)
	return string(workflow)
}

// runStep runs a step's script as a runner does, whatever its condition.
func (p *project) runStep(index int, inputs map[string]string, code int) string {
	p.Helper()
	a := p.action()
	var pairs []string
	for name, input := range a.Inputs {
		value, given := inputs[name]
		if !given {
			value = input.Default
		}
		pairs = append(pairs, "${{ inputs."+name+" }}", value)
	}
	s, expand := a.Runs.Steps[index], strings.NewReplacer(pairs...).Replace
	shell := &project{p, p.path(expand(s.Directory)), p.env}
	for name, value := range s.Env {
		shell.env = append(shell.env, name+"="+expand(value))
	}
	return shell.exits(code, s.Shell, "--noprofile", "--norc", "-eo", "pipefail", "-c", s.Run)
}

func TestActionSteps(t *testing.T) {
	t.Parallel()
	const build, check, compare = 0, 1, 2
	p, runner := newHive(t), newProject(t)
	p.edit("main.go", "plugin.Read", "plugin.Write")
	p.commit()
	p.edit("main.go", "plugin.Write", "plugin.Read")
	p.env = append(p.env, "GITHUB_ACTION_PATH="+root, "GITHUB_WORKSPACE="+filepath.Dir(p.dir), "RUNNER_TEMP="+runner.dir,
		"GITHUB_PATH="+runner.path("path"), "GITHUB_STEP_SUMMARY="+runner.path("summary"))
	inputs := map[string]string{"sarif-file": "my findings.sarif", "diff-base": "HEAD", "packages": ".\n./...\n"}

	p.runStep(build, inputs, 0)
	p.onPath(strings.TrimSpace(runner.read("path")))
	p.expect(p.runStep(check, inputs, 1), "::error file="+filepath.Base(p.dir)+"/main.go,line=12,")
	p.expect(p.read("my findings.sarif"), `"ruleId": "spelling/flag"`, "Declared text spells a flag.")
	p.runStep(compare, inputs, 1)
	p.expect(runner.read("summary"), "Widens an agent's reach", "hive.list")

	p.edit("main.go", "--all", "`all`")
	p.edit("list.go", `os.Remove("hives.old")`, "os.ErrNotExist")
	p.runStep(check, nil, 0)
	p.runStep(check, map[string]string{"strict": "true"}, 1)
	p.expect(p.runStep(check, map[string]string{"packages": "./nowhere"}, 2), "nowhere")
}

func TestPreCommit(t *testing.T) {
	t.Parallel()
	preCommit, p := installed(t, "pre-commit"), newHive(t)
	p.env = append(p.env, "PRE_COMMIT_HOME="+t.TempDir())
	p.relocatable()
	// As on Windows, the host does not build.
	hooks := newRepository(t)
	hooks.write("cmd/rta/main.go", "package main(")
	hooks.commit()
	hooks.ok("git", "tag", "-f", tag)
	config := p.replaced(p.sample("rev: "+tag), "https://github.com/rtakit/rta", hooks.dir)
	p.write(".pre-commit-config.yaml", config+"      - id: rtavet-fix\n")
	p.commit()

	p.checksHive(preCommit, "run", "rtavet")
	p.expect(p.exits(1, preCommit, "run", "rtavet-fix"), "files were modified by this hook")
	p.expect(p.read("main.go"), "need `all` too")
}
