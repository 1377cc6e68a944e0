package fix

import (
	"crypto/sha256"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/expect"
)

// findings writes src to a file, and returns a finding for each pair of old and new text.
func findings(t *testing.T, src string, pairs ...string) (path string, list []driver.Finding) {
	path = filepath.Join(t.TempDir(), "a.go")
	expect.NoError(t, os.WriteFile(path, []byte(src), 0o640))
	for i := 0; i < len(pairs); i += 2 {
		at := strings.Index(src, pairs[i])
		edit := driver.Edit{Start: at, End: at + len(pairs[i]), Text: pairs[i+1]}
		list = append(list, driver.Finding{Fix: &driver.Fix{File: path, Sum: sha256.Sum256([]byte(src)), Edits: []driver.Edit{edit}}})
	}
	return path, append(list, driver.Finding{})
}

func TestPlan(t *testing.T) {
	for name, c := range map[string]struct {
		src   string
		pairs []string
		want  string
	}{
		"two on a line":       {"package a\n\nvar v = x + y\n", []string{"y", "2", "x", "1"}, "package a\n\nvar v = 1 + 2\n"},
		"the same one twice":  {"package a\n\nvar v = x\n", []string{"x", "f(x)", "x", "f(x)"}, "package a\n\nvar v = f(x)\n"},
		"overlapping":         {"package a\n\nvar v = x + y\n", []string{"x +", "1 -", "+ y", "* 2"}, "package a\n\nvar v = 1 - y\n"},
		"comments realigned":  {"package a\n\nvar v = x // a\nvar w = y // b\n", []string{"x", "long"}, "package a\n\nvar v = long // a\nvar w = y    // b\n"},
		"CRLF and a BOM":      {"\uFEFFpackage a\r\n\r\nvar v = `x\r\n`\r\n", []string{"x", "y"}, "\uFEFFpackage a\r\n\r\nvar v = `y\r\n`\r\n"},
		"CRLF, a line gained": {"package a\r\nvar v = x\r\n", []string{"x", "y"}, "package a\r\n\r\nvar v = y\r\n"},
		"mixed line ends":     {"package a\n\r\nvar v = x\n", []string{"x", "y"}, "package a\n\r\nvar v = y\n"},
	} {
		_, list := findings(t, c.src, c.pairs...)
		changes, err := Plan(list)
		expect.NoError(t, err)
		if got := string(changes[0].New); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

const src = "package a\n\nvar v = x\n"

func TestAFixThatBreaksTheSyntaxIsRefused(t *testing.T) {
	_, list := findings(t, src, "x", "(")
	if _, err := Plan(list); err == nil {
		t.Error("no error")
	}
}

func TestAnEditMadeMeanwhileIsKept(t *testing.T) {
	path, list := findings(t, src, "x", "y")
	changes, err := Plan(list)
	expect.NoError(t, err)
	expect.NoError(t, os.WriteFile(path, []byte(src+"// mine\n"), 0o640))
	if _, err := Plan(list); err == nil {
		t.Error("Plan: no error")
	}
	if err := changes[0].Write(); err == nil || testtree.Read(t, path) != src+"// mine\n" {
		t.Errorf("Write: %v, and the file is %q", err, testtree.Read(t, path))
	}
}

func TestWriteKeepsTheModeAndTheLink(t *testing.T) {
	path, list := findings(t, src, "x", "y")
	target := path + ".real"
	expect.NoError(t, os.Rename(path, target))
	if err := os.Symlink(target, path); err != nil {
		t.Skip(err)
	}
	before, err := os.Stat(target)
	expect.NoError(t, err)
	changes, err := Plan(list)
	expect.NoError(t, err)
	expect.NoError(t, changes[0].Write())
	after, err := os.Stat(target)
	expect.NoError(t, err)
	if after.Mode() != before.Mode() || os.SameFile(before, after) || testtree.Read(t, target) != "package a\n\nvar v = y\n" {
		t.Errorf("mode %v, written in place %t, text %q", after.Mode(), os.SameFile(before, after), testtree.Read(t, target))
	}
	expect.NoError(t, changes[0].Inverse().Write())
	if got := testtree.Read(t, path); got != src {
		t.Errorf("undone: %q", got)
	}
}
