package yamlfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/load/golist"
)

// Find returns the path of the file of that name which applies to the package in dir, or "".
// That is the nearest, from the root of the package's module up to that of its repository.
//
// One that lies deeper is an error: go vet and golangci-lint have to learn of every such file
// before they know which packages there are, or they would serve findings from before its last edit.
func Find(dir, name string) (string, error) {
	module := golist.ModuleRoot(dir)
	for {
		path := filepath.Join(dir, name)
		if misspelt := strings.TrimSuffix(path, ".yml") + ".yaml"; exists(misspelt) {
			return "", fmt.Errorf("%s: this file is not read: rename it to %s", misspelt, name)
		}
		switch found := exists(path); {
		case found && module != "" && len(dir) > len(module):
			return "", fmt.Errorf("%s: this file is not read inside a module: move it to %s", path, module)
		case found:
			return path, nil
		case exists(filepath.Join(dir, ".git")) && (module == "" || len(dir) <= len(module)), dir == filepath.Dir(dir):
			return "", nil
		}
		dir = filepath.Dir(dir)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
