package plugin_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/sdk/plugin"
)

func TestInput(t *testing.T) {
	type f = plugin.Field
	const text, list = plugin.String, plugin.StringSlice
	cases{
		"no name":                 {taking(f{Type: text}), "input-name Inputs[0].Name+"},
		"name of 64":              {taking(f{Name: strings.Repeat("a", 64), Type: text}), ""},
		"name of 65":              {taking(f{Name: strings.Repeat("a", 65), Type: text}), "input-name Inputs[0].Name"},
		"camel case":              {taking(f{Name: "caFile", Type: text}), "input-name Inputs[0].Name"},
		"repeated":                {taking(f{Name: "a", Type: text}, f{Name: "a", Type: text}), "input-name Inputs[1].Name"},
		"host switch":             {taking(f{Name: "output", Type: text}), "input-name Inputs[0].Name"},
		"profile, unconfigurable": {taking(f{Name: "profile", Type: text}), ""},
		"profile beside Config":   {taking(f{Name: "profile", Type: text}, f{Name: "a", Type: text, Config: "a"}), "input-name Inputs[0].Name"},
		"profile beside env":      {taking(f{Name: "profile", Type: text, Local: true, EnvFallback: true}), "input-name Inputs[0].Name"},
		"no type":                 {taking(f{Name: "a", Default: 1, Min: 1, Options: []string{"x"}}), "input-type Inputs[0].Type+"},
		"unknown type":            {taking(f{Name: "a", Type: "url"}), "input-type Inputs[0].Type"},
		"list not last":           {taking(f{Name: "a", Type: list, Positional: true}, f{Name: "b", Type: text, Positional: true}), "positional Inputs[0].Positional"},
		"required goes first":     {taking(f{Name: "a", Type: list, Positional: true}, f{Name: "b", Type: text, Positional: true, Required: true}), ""},
		"required list is first":  {taking(f{Name: "a", Type: text, Positional: true}, f{Name: "b", Type: list, Positional: true, Required: true}), "positional Inputs[1].Positional"},
		"shorts differ by case":   {taking(f{Name: "a", Type: text, Short: "n"}, f{Name: "b", Type: text, Short: "N"}), ""},
		"short repeats":           {taking(f{Name: "a", Type: text, Short: "n"}, f{Name: "b", Type: text, Short: "n"}), "short Inputs[1].Short"},
		"short of two letters":    {taking(f{Name: "a", Type: text, Short: "ab"}), "short Inputs[0].Short"},
		"short digit":             {taking(f{Name: "a", Type: text, Short: "4"}), "short Inputs[0].Short"},
		"short of the host":       {taking(f{Name: "a", Type: text, Short: "y"}), "short Inputs[0].Short"},
		"short positional":        {taking(f{Name: "a", Type: text, Short: "n", Positional: true}), "short Inputs[0].Short"},
		"dotted config":           {taking(f{Name: "a", Type: text, Config: "tls.ca-file"}), ""},
		"malformed config":        {taking(f{Name: "a", Type: text, Config: "tls."}), "config Inputs[0].Config"},
		"the host's config":       {taking(f{Name: "a", Type: text, Config: "confine"}), "config Inputs[0].Config"},
		"secret config":           {taking(f{Name: "a", Type: plugin.SecretSlice, Config: "a"}), "config Inputs[0].Config"},
		"positional config":       {taking(f{Name: "a", Type: text, Config: "a", Positional: true}), "config Inputs[0].Config"},
		"env without Local":       {taking(f{Name: "a", Type: text, EnvFallback: true}), "config Inputs[0].EnvFallback+"},
	}.run(t)
}

func TestInputValues(t *testing.T) {
	type (
		f    = plugin.Field
		mode string
	)
	input := func(field f) plugin.Plugin {
		field.Name = "a"
		return taking(field)
	}
	const badDefault = "default Inputs[0].Default"
	cases{
		"256 options":             {input(f{Type: plugin.String, Options: names(256)}), ""},
		"257 options":             {input(f{Type: plugin.String, Options: names(257)}), "options Inputs[0].Options"},
		"options on text":         {input(f{Type: plugin.Text, Options: names(1), Default: "x"}), "options Inputs[0].Options"},
		"bounds on string":        {input(f{Type: plugin.String, Min: 1, Max: 2}), "bounds Inputs[0].Min"},
		"max on bool":             {input(f{Type: plugin.Bool, Max: 2}), "bounds Inputs[0].Max"},
		"whole bounds":            {input(f{Type: plugin.Int, Min: 1.0, Max: uint8(9), Default: int64(9)}), ""},
		"fractional int bound":    {input(f{Type: plugin.Int, Min: 1.5, Default: 1}), "bounds Inputs[0].Min"},
		"float bounds":            {input(f{Type: plugin.Float, Min: 0, Max: 0.5, Default: 0}), ""},
		"duration bounds":         {input(f{Type: plugin.Duration, Min: "1s", Max: "2w", Default: "14d"}), ""},
		"duration bound not text": {input(f{Type: plugin.Duration, Max: time.Hour}), "bounds Inputs[0].Max"},
		"equal bounds":            {input(f{Type: plugin.Int, Min: 2, Max: 2}), ""},
		"crossed":                 {input(f{Type: plugin.Duration, Min: "1d", Max: "23h", Default: "1h"}), "bounds Inputs[0].Min"},
		"named type":              {input(f{Type: plugin.String, Options: []string{"x"}, Default: mode("x")}), ""},
		"not a number":            {input(f{Type: plugin.Float, Default: math.NaN()}), badDefault},
		"infinite":                {input(f{Type: plugin.Float, Default: math.Inf(1)}), badDefault},
		"text for int":            {input(f{Type: plugin.Int, Default: "5"}), badDefault},
		"duration for int":        {input(f{Type: plugin.Int, Default: time.Second}), badDefault},
		"duration not text":       {input(f{Type: plugin.Duration, Default: time.Second}), badDefault},
		"bare number":             {input(f{Type: plugin.Duration, Default: "30"}), badDefault},
		"text for list":           {input(f{Type: plugin.StringSlice, Default: "x"}), badDefault},
		"outside options":         {input(f{Type: plugin.StringSlice, Options: []string{"x"}, Default: []any{"x", "y"}}), badDefault},
		"below min":               {input(f{Type: plugin.Int, Min: 1, Default: 0}), badDefault},
		"above max":               {input(f{Type: plugin.Float, Max: 1, Default: 1.01}), badDefault},
		"beside required":         {input(f{Type: plugin.Bool, Required: true, Default: false}), badDefault},
		"secret":                  {input(f{Type: plugin.Secret, Required: true, Default: "hunter2"}), badDefault},
		"empty secret":            {input(f{Type: plugin.Secret, Default: ""}), ""},
	}.run(t)
}

func TestSecretDefaultIsNotRepeated(t *testing.T) {
	problems := plugin.Validate(taking(plugin.Field{Name: "token", Type: plugin.Secret, Default: "hunter2"}))
	want := `[hive.list: input "token" is a secret, and a default is published to every reader: drop it (registration/default)]`
	if diff := cmp.Diff(want, fmt.Sprint(problems)); diff != "" {
		t.Error(diff)
	}
}

func TestExamples(t *testing.T) {
	type values = map[string]any
	showing := func(examples ...plugin.Example) plugin.Plugin {
		return with(func(c *plugin.Capability) {
			c.Examples, c.Detailed = examples, true
			c.Inputs = []plugin.Field{
				{Name: "yard", Type: plugin.String, Required: true},
				{Name: "limit", Type: plugin.Int, Max: 9},
				{Name: "tags", Type: plugin.StringSlice},
				{Name: "host", Type: plugin.String, Local: true, Required: true},
				{Name: "token", Type: plugin.Secret, Required: true},
			}
		})
	}
	giving := func(name string, value any) plugin.Plugin {
		inputs := values{"yard": "north"}
		inputs[name] = value
		return showing(plugin.Example{Title: "t", Inputs: inputs})
	}
	good := plugin.Example{Title: "the north yard", Inputs: values{"yard": "north", "limit": 9, "detail": true}}
	cases{
		"four":          {showing(good, good, good, good), ""},
		"five":          {showing(good, good, good, good, good), "example Examples[4].Title"},
		"no title":      {showing(plugin.Example{Inputs: good.Inputs}), "example Examples[0].Title+"},
		"incomplete":    {showing(plugin.Example{Title: "t"}), "example Examples[0].Inputs+"},
		"empty":         {giving("yard", ""), "example Examples[0].Inputs+"},
		"misspelled":    {showing(plugin.Example{Title: "t", Inputs: values{"yrad": "x"}}), `example Examples[0].Inputs["yrad"]+`},
		"local":         {giving("host", "x"), `example Examples[0].Inputs["host"]`},
		"secret":        {giving("token", "x"), `example Examples[0].Inputs["token"]`},
		"wrong type":    {giving("limit", "5"), `example Examples[0].Inputs["limit"]`},
		"nil":           {giving("limit", nil), `example Examples[0].Inputs["limit"]`},
		"out of bounds": {giving("limit", 10), `example Examples[0].Inputs["limit"]`},
		"second line":   {giving("yard", "a\nb"), `control Examples[0].Inputs["yard"]`},
		"control":       {giving("tags", []string{"a", "\x1b"}), `control Examples[0].Inputs["tags"][1]`},
	}.run(t)
}
