package trust

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/view"
)

// Prefix starts the file name of every plugin.
const Prefix = "rta-plugin-"

// Locate returns the plugin's first file on PATH, or "".
func Locate(name string) string {
	if strings.Contains(name, "/") {
		return ""
	}
	for _, dir := range searchPath() {
		if path := filepath.Join(dir, Prefix+name); runnable(path) {
			return path
		}
	}
	return ""
}

// Find is Locate, with an error for a plugin that is not there.
func Find(name string) (string, error) {
	if path := Locate(name); path != "" {
		return path, nil
	}
	missing := view.Errorf(CodeMissing, "there is no %s%s on PATH", Prefix, name)
	if short, isFile := strings.CutPrefix(name, Prefix); isFile {
		missing.Hint = "the plugin's name is " + short
	}
	return "", missing
}

// Discover returns each plugin's files on PATH, by name. The first shadows the others.
func Discover() map[string][]string {
	found := map[string][]string{}
	for _, dir := range searchPath() {
		entries, _ := os.ReadDir(dir) // PATH often names directories that are not there
		for _, entry := range entries {
			name, ok := strings.CutPrefix(entry.Name(), Prefix)
			path := filepath.Join(dir, entry.Name())
			if ok && runnable(path) && !slices.ContainsFunc(found[name], sameFile(path)) {
				found[name] = append(found[name], path)
			}
		}
	}
	return found
}

// searchPath leaves out relative entries, which would make the working directory a source of plugins.
func searchPath() []string {
	return slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool { return !filepath.IsAbs(dir) })
}

func runnable(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil
}

func sameFile(path string) func(string) bool {
	info, _ := os.Stat(path)
	return func(other string) bool {
		otherInfo, _ := os.Stat(other)
		return os.SameFile(info, otherInfo)
	}
}
