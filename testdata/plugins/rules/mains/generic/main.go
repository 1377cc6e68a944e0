// Command generic has handlers that choose names and verbs at run time.
package main

import (
	"net/http"
	"os/exec"
	"slices"
	"strconv"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

// bind reads every declared input by its type.
func bind(fields []plugin.Field, req plugin.Request) map[string]any {
	out := map[string]any{}
	for _, f := range fields {
		switch f.Type {
		case plugin.Int:
			out[f.Name] = req.Int(f.Name)
		case plugin.Bool:
			out[f.Name] = req.Bool(f.Name)
		case plugin.Secret:
		default:
			out[f.Name] = req.String(f.Name)
		}
	}
	return out
}

func main() {
	fields := []plugin.Field{fx.In("a", plugin.Int), fx.In("b", plugin.Bool), fx.In("c", plugin.String), fx.In("token", plugin.Secret)}
	for i := range 40 {
		fields = append(fields, fx.In("n"+strconv.Itoa(i), []plugin.FieldType{plugin.Int, plugin.Bool, plugin.Text}[i%3]))
	}
	fx.Serve("gen",
		fx.Read("gen.bind", func(req plugin.Request) view.View { return fx.Say(bind(fields, req)) }, fields...),
		fx.Read("gen.guarded", func(req plugin.Request) view.View {
			if _, ok := req.Values()["legacy"]; ok {
				return fx.Say(req.String("legacy"))
			}
			return nil
		}),
		fx.Read("gen.filters", func(req plugin.Request) view.View {
			var args []string
			for _, f := range fields[4:] {
				if f.Type == plugin.Text {
					if v := req.String(f.Name); v != "" {
						args = append(args, "--"+f.Name, v)
					}
				}
			}
			exec.Command("docker", append([]string{"ps"}, args...)...).Run()
			return fx.Say(req.Int("zz")) // expect: inputs
		}, fields...),
		fx.Read("gen.suggest", func(req plugin.Request) view.View {
			args := []plugin.Arg{{Name: "c", Value: "x"}}
			for _, name := range []string{"a", "b", "n1", "n2", "n3", "n4", "zz"} {
				if req.String("c") == name {
					args = append(args, plugin.Arg{Name: name, Value: 1})
				}
			}
			return fx.Say(req.Surface().Call("gen.bind", args...)) // expect: naming
		}, fields...),
		fx.Read("gen.paired", func(req plugin.Request) view.View {
			id, arg := "gen.bind", plugin.Arg{Name: "a", Value: 1}
			if req.Bool("b") {
				id, arg = "gen.paired", plugin.Arg{Name: "key", Value: "k", Positional: true}
			}
			return fx.Say(req.Surface().Call(id, arg))
		}, fx.In("b", plugin.Bool), fx.Arg("key")),
		fx.Read("gen.method", func(req plugin.Request) view.View {
			verb, method := "get", "GET"
			if req.Bool("b") {
				verb, method = "describe", "HEAD"
			}
			exec.Command("kubectl", verb, "delete").Run()
			r, _ := http.NewRequest(method, "https://a.example", nil)
			http.DefaultClient.Do(r)
			return nil
		}, fx.In("b", plugin.Bool)),
		fx.Read("gen.allowed", func(req plugin.Request) view.View {
			verb := req.String("verb")
			if slices.Contains([]string{"delete", "apply"}, verb) || verb == "scale" {
				return nil
			}
			exec.Command("kubectl", verb, "pods").Run()
			return nil
		}, plugin.Field{Name: "verb", Type: plugin.String, Help: "the verb", Options: []string{"get", "delete", "scale"}}),
	)
}
