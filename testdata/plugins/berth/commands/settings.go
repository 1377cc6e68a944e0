package commands

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/berth/kit"
	"github.com/rtakit/rta/testdata/plugins/berth/site"
)

var (
	variable  = kit.NewParam[string]("variable", "name of the variable, such as DATABASE_URL", kit.Operand)
	variables = kit.NewParam[[]string]("variables", "names of the variables", kit.Operand)
	content   = kit.NewParam[string]("value", "what the variable is to hold", kit.As(plugin.Secret), func(f *plugin.Field) { f.Required = true })
)

func init() {
	const afterRestart = "The service sees the change after berth.service.restart."
	kit.Register("env list", "List a site's settings", siteQuery(listSettings), onSite,
		kit.About("Every value is masked, since any may be a credential."))
	kit.Register("env get", "Reveal one of a site's settings", siteQuery(getSetting), onSite, kit.Inputs(variable), kit.Discloses,
		kit.About("The answer is the value in the clear."))
	kit.Register("env set", "Change one of a site's settings", siteChange(setSetting), onSite, kit.Inputs(variable, content), kit.Repeatable,
		kit.About(afterRestart))
	kit.Register("env rm", "Remove settings from a site", siteChange(removeSettings), onSite, kit.Inputs(variables), kit.Final,
		kit.About("Their values are kept nowhere else. "+afterRestart))
}

func listSettings(_ context.Context, req plugin.Request, s site.Site) (view.View, error) {
	settings, err := s.Settings()
	if err != nil {
		return nil, err
	}
	var card view.KeyValue
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		card.Pairs = append(card.Pairs, view.Pair{Key: name, Value: settings[name]})
		card.Redacted = append(card.Redacted, name)
	}
	reveal := req.Surface().Call(kit.ID("env get"), siteName.Is(s.Name), variable.Is("NAME"))
	card.Pairs = append(card.Pairs, view.Pair{Key: view.RevealKey, Value: reveal})
	return card, nil
}

func getSetting(_ context.Context, req plugin.Request, s site.Site) (view.View, error) {
	settings, err := s.Settings()
	if err != nil {
		return nil, err
	}
	name := variable.From(req)
	value, ok := settings[name]
	if !ok {
		return nil, view.Errorf("berth.env.notfound", "%s has no %s", s.Name, name)
	}
	return view.KeyValue{Pairs: []view.Pair{{Key: name, Value: value}}}, nil
}

// edit plans to save the settings as a function leaves them, unless it leaves them as they were.
func edit(s site.Site, what string, change func(map[string]string)) (kit.Plan, error) {
	before, err := s.Settings()
	if err != nil {
		return nil, err
	}
	after := maps.Clone(before)
	if change(after); maps.Equal(before, after) {
		return nil, nil
	}
	return kit.Plan{{What: what, Do: func(context.Context) error { return s.SaveSettings(after) }}}, nil
}

func setSetting(_ context.Context, req plugin.Request, s site.Site) (kit.Plan, error) {
	name, value := variable.From(req), content.From(req)
	if strings.ContainsRune(value, 0) {
		return nil, view.Errorf("berth.env.invalid", "the value of %s has a NUL byte, which no environment can hold", name)
	}
	return edit(s, "set "+name, func(settings map[string]string) { settings[name] = value })
}

func removeSettings(_ context.Context, req plugin.Request, s site.Site) (kit.Plan, error) {
	names := variables.From(req)
	return edit(s, "remove "+strings.Join(names, ", "), func(settings map[string]string) {
		maps.DeleteFunc(settings, func(name, _ string) bool { return slices.Contains(names, name) })
	})
}
