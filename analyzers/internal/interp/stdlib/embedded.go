package stdlib

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// embeddedEntryType is that of a fs.DirEntry of an embed.FS, which holds its name and whether it is a directory.
const embeddedEntryType = "file"

func embeddedModels() map[string]model {
	all := map[string]model{
		"embed." + embeddedEntryType + ".Name":  ofEntry(0),
		"embed." + embeddedEntryType + ".IsDir": ofEntry(1),
	}
	for name, read := range map[string]func(call, value.Value) value.Value{"ReadFile": call.readEmbedded, "ReadDir": call.listEmbedded} {
		all["embed.FS."+name] = pure(func(c call) value.Value { return read(c, c.arg(0)) })
		all["io/fs."+name] = pure(func(c call) value.Value {
			if boxed, ok := c.arg(0).(*value.Interface); ok && boxed.Type.ID == "embed.FS" {
				return read(c, boxed.Value)
			}
			return c.external()
		})
	}
	return all
}

func ofEntry(i int) model {
	return func(c call) value.Value {
		if entry, ok := c.arg(0).(*value.Hidden); ok {
			return entry.Values[i]
		}
		return c.external()
	}
}

func (c call) readEmbedded(fs value.Value) value.Value {
	found := c.Lookup(c.Field(fs, "files"), c.arg(1))
	if there, _ := value.AsBool(found[1]); !there {
		return c.external()
	}
	// The text is placed on the call that asks for it: the directive may cover many files.
	content := found[0]
	if s, known := value.AsString(content); known {
		content = c.text(s)
	}
	bytes := c.result()
	bytes.Spelled = &value.Text{Origin: c.At, Pieces: value.PiecesOf(content)}
	return value.Tuple{bytes, nil}
}

func (c call) listEmbedded(fs value.Value) value.Value {
	dir, known := value.AsString(c.arg(1))
	files, isDir := c.Entries(c.Field(fs, "files")), map[string]bool{}
	for _, file := range files.List {
		name, _ := value.AsString(file.Key)
		if below, ok := strings.CutPrefix(name, dir+"/"); ok || dir == "." {
			first, _, more := strings.Cut(below, "/")
			// Whether a hidden file is embedded depends on the pattern that matched it.
			isDir[first], known = more, known && !strings.Contains("/"+name, "/.") && !strings.Contains("/"+name, "/_")
		}
	}
	if !known || !files.Exact() || len(isDir) == 0 || path.Clean(dir) != dir {
		return c.external()
	}
	t := c.Intern(&value.Type{Type: ir.Type{Package: "embed", Name: embeddedEntryType, Methods: []string{"Info", "IsDir", "Name", "Type"}}})
	var entries []value.Value
	for _, name := range slices.Sorted(maps.Keys(isDir)) {
		entry := &value.Hidden{Origin: c.At, Values: []value.Value{c.text(name), c.boolean(isDir[name])}}
		entries = append(entries, &value.Interface{Origin: c.At, Type: t, Value: entry})
	}
	return value.Tuple{c.NewSlice(c.At, entries, 0), nil}
}
