// Package tools declares the pantry's.
package tools

import (
	"encoding/json"
	"fmt"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/testdata/plugins/pantry/args"
	"github.com/rtakit/rta/testdata/plugins/pantry/registry"
	"github.com/rtakit/rta/testdata/plugins/pantry/store"
)

// Translate returns the text for a key, or the fallback.
type Translate func(key, fallback string) string

// All returns every tool.
func All(t Translate) []registry.Entry {
	return []registry.Entry{listJars(t), listShelves(t), listLids(t), peek(), unlock(), weigh(), stock()}
}

func numbers(names ...string) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	for _, name := range names {
		schema.Properties[name] = &jsonschema.Schema{Type: "number"}
	}
	return schema
}

func page(s store.Store, in map[string]any) (string, error) {
	paging, err := args.ReadPaging(in)
	if err != nil {
		return "", err
	}
	return s.Page(paging.Number, paging.Size)
}

func readOnly() *mcp.ToolAnnotations { return &mcp.ToolAnnotations{ReadOnlyHint: true} }

func listJars(t Translate) registry.Entry { // silent: inputs@list_jars
	return registry.New(mcp.Tool{Name: "list_jars", Description: t("JARS", "List the jars"), Annotations: readOnly(), InputSchema: numbers("page", "perPage")}, page)
}

func listShelves(t Translate) registry.Entry { // expect: inputs/undeclared@list_shelves
	return registry.New(mcp.Tool{Name: "list_shelves", Description: t("SHELVES", "List the shelves"), Annotations: readOnly(), InputSchema: numbers("page", "per_page")}, page)
}

func listLids(t Translate) registry.Entry { // note: inputs/unread@list_lids
	schema := numbers("page", "perPage")
	schema.Properties["after"] = &jsonschema.Schema{Type: "string"}
	description := t("LIDS", "List the lids\u200b") // expect: registration/invisible
	return registry.New(mcp.Tool{Name: "list_lids", Description: description, Annotations: readOnly(), InputSchema: schema}, page)
}

func peek() registry.Entry { // expect: safety/read-mutates@peek
	return registry.New(mcp.Tool{Name: "peek", Annotations: readOnly(), InputSchema: numbers()}, func(s store.Store, _ struct{}) (string, error) {
		return "empty", s.Save("")
	})
}

func unlock() registry.Entry {
	schema := json.RawMessage(`{"type": "object", "properties": {"password": {"type": "string"}}, "required": ["password"]}`)
	return registry.New(mcp.Tool{Name: "unlock", Annotations: readOnly(), InputSchema: schema}, func(_ store.Store, in struct{ Password string }) (string, error) {
		return "", fmt.Errorf("%s does not open the pantry", in.Password) // expect: safety/secret-in-error
	})
}

func weigh() registry.Entry {
	schema := map[string]any{"type": "object", "properties": map[string]any{"grams": map[string]any{"type": "integer"}}}
	return registry.New(mcp.Tool{Name: "weigh", InputSchema: schema}, func(_ store.Store, in map[string]any) (string, error) { // note: mcp/missing-hint
		grams, _ := in["grams"].(int) // expect: inputs/accessor
		return fmt.Sprint(grams), nil
	})
}

type delivery struct {
	Jars string `json:"jars"`
}

func stock() registry.Entry { // silent: mcp@stock // silent: inputs@stock
	schema, _ := jsonschema.For[delivery](nil)
	return registry.New(mcp.Tool{Name: "stock", InputSchema: schema}, func(s store.Store, in delivery) (string, error) { return "stocked", s.Save(in.Jars) })
}
