package settings

import (
	"errors"
	"path"
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/pattern"
)

// glob matches the slashed path of a file, from the directory of the settings.
type glob struct{ *regexp.Regexp }

// compileGlob reads a pattern as .gitignore does: a directory stands for all that is
// in it, and a name with no slash before its end may be at any depth. Go's dir/... works too.
func compileGlob(text string) (glob, error) {
	anchored := strings.Contains(strings.TrimSuffix(text, "/"), "/")
	clean := path.Clean(strings.TrimPrefix(strings.TrimSuffix(text, "/..."), "/"))
	switch {
	case strings.Contains(text, `\`):
		return glob{}, errors.New("separate directories with /")
	case strings.HasPrefix(text, "!"):
		return glob{}, errors.New("a pattern cannot be negated: set the rule again in a later override")
	case strings.TrimSpace(text) == "", clean == "..", strings.HasPrefix(clean, "../"):
		return glob{}, errors.New("name something in or under the directory of this file")
	case clean == ".":
		clean = "**"
	case !anchored:
		clean = "**/" + clean
	}
	expr, err := pattern.Regexp(clean, pattern.Filenames|pattern.GlobLeadingDot)
	if err != nil {
		return glob{}, err
	}
	re, err := regexp.Compile("^(?:" + expr + ")(?:/|$)")
	return glob{re}, err
}
