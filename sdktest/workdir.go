package sdktest

import (
	"os"
	"path/filepath"

	"github.com/rtakit/rta/sdk/plugin"
)

// copyPaths copies what relative Path inputs name, such as testdata/a.csv, into the
// handler's working directory, where it can be watched and the original is safe.
func copyPaths(work string, fields []plugin.Field, inputs map[string]any) error {
	for _, f := range fields {
		name, _ := inputs[f.Name].(string)
		if f.Type == plugin.Path && filepath.IsLocal(name) && filepath.Clean(name) != "." {
			if err := copyPath(filepath.Join(work, name), name); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyPath(to, from string) error {
	switch info, err := os.Stat(from); {
	case os.IsNotExist(err): // It names an output.
		return nil
	case err != nil:
		return err
	case info.IsDir():
		if err := os.RemoveAll(to); err != nil { // Another input may have named a part of it.
			return err
		}
		return os.CopyFS(to, os.DirFS(from))
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o600)
}
