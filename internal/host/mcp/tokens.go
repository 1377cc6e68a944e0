package mcp

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// CodeTokens is the code of a token file that cannot be used.
const CodeTokens = "core.mcp.tokens"

const (
	minToken     = 16
	maxTokenFile = 64 << 10
)

// tokens holds each label by its token's hash, so the time a lookup takes says nothing of a token.
type tokens map[[sha256.Size]byte]string

func (t tokens) label(token string) (string, bool) {
	label, ok := t[sha256.Sum256([]byte(token))]
	return label, ok
}

func readTokens(path string) (tokens, error) {
	text, err := readOwnerOnly(path)
	if err != nil {
		return nil, view.Errorf(CodeTokens, "the token file: %w", err)
	}
	known, err := parseTokens(text)
	if err != nil {
		return nil, view.Errorf(CodeTokens, "%s: %w", path, err).WithHint("each line is a label, a space and a token, such as `openssl rand -hex 32` makes")
	}
	return known, nil
}

func readOwnerOnly(path string) (string, error) {
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // a pipe must not hang the open
	if err != nil {
		return "", err
	}
	defer f.Close()
	switch info, err := f.Stat(); {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() || info.Size() > maxTokenFile:
		return "", fmt.Errorf("%s is not a regular file of at most %d KiB", path, maxTokenFile>>10)
	case int(info.Sys().(*syscall.Stat_t).Uid) != os.Geteuid():
		return "", fmt.Errorf("%s belongs to another user", path)
	case info.Mode().Perm()&0o077 != 0:
		return "", fmt.Errorf("%s is open to other users: run `chmod 600 %s`", path, plugin.ShellWord(path))
	}
	text, err := io.ReadAll(transform.NewReader(f, unicode.BOMOverride(transform.Nop)))
	return string(text), err
}

// parseTokens names a line by its number alone, since any part of it may be a token.
func parseTokens(text string) (tokens, error) {
	known := tokens{}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if err := known.add(strings.Fields(line)); err != nil {
			return nil, fmt.Errorf("line %d %w", i+1, err)
		}
	}
	if len(known) == 0 {
		return nil, errors.New("there is no token")
	}
	return known, nil
}

func (t tokens) add(words []string) error {
	switch {
	case len(words) == 0 || strings.HasPrefix(words[0], "#"):
		return nil
	case len(words) != 2:
		return errors.New("is not a label and a token")
	case len(words[1]) < minToken:
		return fmt.Errorf("has a token shorter than %d characters", minToken)
	case strings.ContainsFunc(words[1], func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\'' }):
		return errors.New("has a token with a quote, or a character that is not printable ASCII")
	}
	if _, repeated := t.label(words[1]); repeated {
		return errors.New("repeats a token")
	}
	t[sha256.Sum256([]byte(words[1]))] = words[0]
	return nil
}
