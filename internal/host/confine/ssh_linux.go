package confine

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/launch/supervisor"
	"github.com/rtakit/rta/sdk/plugin"
)

var sshInclude = regexp.MustCompile(`(?im)^[ \t]*Include[ \t=]+(.*)`)

// sshConfigs replaces root's configuration files for ssh with the user's own
// copies. In a user namespace they would show as nobody's, and ssh stops at a
// file that is neither root's nor the user's.
func (p Policy) sshConfigs() (steps []supervisor.Step) {
	if os.Geteuid() == 0 {
		return nil
	}
	for i, file := range slices.Concat(sshFiles("/etc/ssh/ssh_config"), sshFiles(plugin.ExpandHome("~/.ssh/config"))) {
		info, err := os.Stat(file)
		if err != nil || !isFileOf(0, file) || p.denies(file) {
			continue
		}
		own := filepath.Join(p.Scratch, fmt.Sprint("ssh_config.", i))
		if content, err := os.ReadFile(file); err == nil && os.WriteFile(own, content, info.Mode().Perm()) == nil {
			steps = append(steps, supervisor.Step{Op: supervisor.Bind, Path: file, Source: own}, step(supervisor.ReadOnly, file))
		}
	}
	return steps
}

// sshFiles returns the real paths of a configuration file and all that it includes.
func sshFiles(first string) []string {
	files := []string{realPath(first)}
	for i := 0; i < len(files); i++ {
		for _, file := range sshIncludes(files[i], filepath.Dir(first)) {
			if file = realPath(file); !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	return files
}

func sshIncludes(file, base string) (included []string) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	content, _ := os.ReadFile(file) // then ssh cannot read it either
	for _, line := range sshInclude.FindAllStringSubmatch(string(content), -1) {
		for pattern := range strings.FieldsSeq(line[1]) {
			if pattern = plugin.ExpandHome(strings.Trim(pattern, `"`)); !filepath.IsAbs(pattern) {
				pattern = filepath.Join(base, pattern)
			}
			matches, _ := filepath.Glob(pattern)
			included = append(included, matches...)
		}
	}
	return included
}
