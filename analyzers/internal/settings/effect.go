package settings

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
)

// Effect is what a project states about some functions or methods.
type Effect struct {
	// Pattern is "import/path.Func" or "import/path.Type.Method". A star stands for any text without a slash.
	Pattern string
	// Writes says that a call changes something outside the process. Otherwise it changes nothing.
	Writes bool
}

// EffectOf returns what is stated about a function, or about a method of the named type.
func (s *Settings) EffectOf(pkg, typ, name string) (effect Effect, stated bool) {
	if len(s.Effects) == 0 {
		return Effect{}, false
	}
	if typ != "" {
		name = typ + "." + name
	}
	for _, e := range s.Effects {
		if matches, _ := path.Match(e.Pattern, pkg+"."+name); matches { // calleePattern lets no bad pattern in
			return e, true
		}
	}
	return Effect{}, false
}

const calleePattern = `^([\w.~+*-]+/)*[\w~+*-]+(\.[\pL\pN_~+*-]+)+$`

func (s *Settings) readEffects(v yamlfile.Value) error {
	wellFormed := regexp.MustCompile(calleePattern)
	err := v.Pairs(func(name string, key, value yamlfile.Value) error {
		if !wellFormed.MatchString(name) {
			return key.Errorf("%.80q names no function: write import/path.Func or import/path.Type.Method, with * for any part of a name", name)
		}
		kind, err := yamlfile.OneOf(value, "reads", "writes")
		s.Effects = append(s.Effects, Effect{name, kind == "writes"})
		return err
	})
	slices.SortStableFunc(s.Effects, func(a, b Effect) int { return cmp.Compare(b.specificity(), a.specificity()) })
	return err
}

// specificity puts a full name before any pattern, a longer pattern before a shorter, and of two alike the one that writes.
func (e Effect) specificity() int {
	stars := strings.Count(e.Pattern, "*")
	rank := 2 * (len(e.Pattern) - stars)
	if stars == 0 {
		rank += 2 * maxBytes
	}
	if e.Writes {
		rank++
	}
	return rank
}
