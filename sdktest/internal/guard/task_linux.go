//go:build amd64 || arm64

package guard

import (
	"fmt"
	"iter"
	"os"
	"strconv"
	"strings"
)

// task is the ID of a thread or a process. What is asked of one that is gone is zero.
type task int

func (t task) path(parts ...any) string {
	all := []string{"/proc", fmt.Sprint(t)}
	for _, part := range parts {
		all = append(all, fmt.Sprint(part))
	}
	return strings.Join(all, "/")
}

// field returns a value from a file of "Name: value" lines.
func field(file, name string) string {
	content, _ := os.ReadFile(file)
	_, rest, _ := strings.Cut("\n"+string(content), "\n"+name+":")
	value, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(value)
}

func (t task) status(name string) string { return field(t.path("status"), name) }

func taskOf(text string) task {
	id, _ := strconv.Atoi(text)
	return task(id)
}

func (t task) process() task { return taskOf(t.status("Tgid")) }

func (t task) parent() task { return taskOf(t.status("PPid")) }

func (t task) name() string { return t.status("Name") }

func (t task) filters() int { return t.count("Seccomp_filters") }

func (t task) sleeps() int { return t.count("voluntary_ctxt_switches") }

func (t task) count(name string) int {
	count, _ := strconv.Atoi(t.status(name))
	return count
}

func (t task) alive() bool {
	state := t.status("State")
	return state != "" && state[0] != 'Z' && state[0] != 'X'
}

// lineage yields the task's process and then its ancestors.
func (t task) lineage() iter.Seq[task] {
	return func(yield func(task) bool) {
		for p := t.process(); p != 0 && yield(p); {
			p = p.parent()
		}
	}
}

func (t task) descendants() (all []task) {
	for _, thread := range names(t.path("task")) {
		children, _ := os.ReadFile(t.path("task", thread, "children"))
		for child := range strings.FieldsSeq(string(children)) {
			all = append(append(all, taskOf(child)), taskOf(child).descendants()...)
		}
	}
	return all
}

func names(dir string) []string {
	f, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer f.Close()
	all, _ := f.Readdirnames(0)
	return all
}
