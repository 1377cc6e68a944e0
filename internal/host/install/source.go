// Package install fetches a plugin's source from where the operator says it is.
package install

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/view"
)

// CodeSource is the code of a source that cannot be had.
const CodeSource = "plugin.install.source"

// Source is a plugin's source on this machine.
type Source struct {
	Dir string
	// Origin says where it came from, with the commit if it was cloned, and without a password.
	Origin string

	clone string
}

// Close removes the clone, if there is one.
func (s *Source) Close() { _ = os.RemoveAll(s.clone) }

// Fetch takes a directory as it is, and clones a git URL or a directory with an @ref.
func Fetch(ctx context.Context, given string) (*Source, error) {
	if isDir(given) {
		dir, err := filepath.Abs(given)
		return &Source{Dir: dir, Origin: dir}, err
	}
	location, ref, hasRef := split(given)
	if hasRef && ref == "" || !isDir(location) && pathStart(location) == 0 {
		return nil, view.Errorf(CodeSource, "%s is not a directory or a git URL, with or without @ref", secrets.MaskPasswords(given)).
			WithHint("a URL looks like https://host/plugin.git@v1.2.0 or git@host:plugin.git")
	}
	clone, err := os.MkdirTemp("", "rta-install")
	if err != nil {
		return nil, err
	}
	s := &Source{clone: clone}
	if err := s.checkOut(ctx, location, ref); err != nil {
		s.Close()
		return nil, view.Errorf(CodeSource, "%s", secrets.MaskPasswords(err.Error()))
	}
	return s, nil
}

// split takes no @ for a ref that comes before the path, where it ends a user's name.
func split(given string) (location, ref string, hasRef bool) {
	if at := strings.LastIndex(given, "@"); at >= pathStart(given) {
		return given[:at], given[at+1:], true
	}
	return given, "", false
}

// pathStart returns where the path begins in scheme://host/path or host:path, and 0 for a local path.
func pathStart(location string) int {
	if scheme, rest, ok := strings.Cut(location, "://"); ok {
		host, _, _ := strings.Cut(rest, "/")
		return len(scheme + "://" + host)
	}
	if host, _, ok := strings.Cut(location, ":"); ok && !strings.Contains(host, "/") {
		return len(host) + 1
	}
	return 0
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
