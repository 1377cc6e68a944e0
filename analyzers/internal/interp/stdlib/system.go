package stdlib

import (
	"os"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// systemLabels holds the label on each function's first result, or nil where a model of its own gives labels.
var systemLabels = map[string]*value.LabelKind{
	"os.Environ": Environ, "os.TempDir": TempDir, "os.UserHomeDir": Home, "k8s.io/client-go/util/homedir.HomeDir": Home,
	"os.UserCacheDir": Scratch, "os.MkdirTemp": Scratch, "os.CreateTemp": Scratch, "io/ioutil.TempDir": Scratch, "io/ioutil.TempFile": Scratch,
	"os.UserConfigDir": nil, "os/user.Current": nil,

	"crypto/ed25519.Sign": Signature, "crypto/ed25519.PrivateKey.Sign": Signature, "crypto/ecdsa.SignASN1": Signature, "crypto/ecdsa.PrivateKey.Sign": Signature,
	"crypto/rsa.SignPKCS1v15": Signature, "crypto/rsa.SignPSS": Signature, "crypto/rsa.PrivateKey.Sign": Signature, "crypto.Signer.Sign": Signature, "crypto.SignMessage": Signature,
}

// systemModels give shape to results that rules later look into.
func systemModels() map[string]model {
	all := map[string]model{
		"os/exec.Command":        func(c call) value.Value { return c.command(c.arg(0), c.arg(1)) },
		"os/exec.CommandContext": func(c call) value.Value { return c.command(c.arg(1), c.arg(2)) },
		"os/exec.LookPath":       lookPath,
		"os/user.Current":        func(c call) value.Value { return c.object(value.Field{Name: "HomeDir", Value: c.home()}) },
		"os.UserConfigDir":       func(c call) value.Value { return c.withFirst(c.Concat(c.At, c.home(), c.text("/.config"))) },
		"os.Getenv":              pure(getenv),
		"os.LookupEnv":           pure(getenv),
		"os.ExpandEnv":           pure(expandEnv),
	}
	for key, kind := range systemLabels {
		if kind != nil {
			all[key] = labelled(kind)
		}
	}
	for _, key := range []string{
		"io/fs.FileInfo.IsDir", "io/fs.FileInfo.Mode", "io/fs.FileInfo.Size", "io/fs.FileInfo.ModTime", "io/fs.DirEntry.IsDir", "io/fs.DirEntry.Type",
		"io/fs.FileMode.IsDir", "io/fs.FileMode.IsRegular", "time.Time.Before", "time.Time.After", "time.Time.IsZero",
	} {
		all[key] = call.remembered
	}
	return all
}

// withFirst gives the call up, but for its first result.
func (c call) withFirst(first value.Value) value.Value {
	if results, several := c.external().(value.Tuple); several {
		return append(value.Tuple{first}, results[1:]...)
	}
	return first
}

func (c call) marked(kind *value.LabelKind) *value.Unknown {
	u := c.result()
	u.Labels, u.NonZero = []*value.Label{c.NewLabel(c.At, kind, "")}, kind == Home || kind == Environ || kind == TempDir
	return u
}

func (c call) home() value.Value { return c.marked(Home) }

func labelled(kind *value.LabelKind) model {
	return func(c call) value.Value { return c.withFirst(c.marked(kind)) }
}

// object returns a pointer to a struct of which only some fields are known.
func (c call) object(fields ...value.Field) value.Value {
	return c.withFirst(c.NewPointer(&value.Struct{Origin: c.At, Fields: fields, Rest: c.result()}, c.At))
}

func (c call) command(program, args value.Value) value.Value {
	argv := c.Append(c.NewSlice(c.At, []value.Value{program}, 0), args, nil, c.At)
	return c.object(value.Field{Name: "Path", Value: program}, value.Field{Name: "Args", Value: argv},
		value.Field{Name: "Stdin"}, value.Field{Name: "Stdout"}, value.Field{Name: "Stderr"})
}

func lookPath(c call) value.Value {
	return c.withFirst(c.Concat(c.At, c.result(), c.text("/"), c.arg(0)))
}

func getenv(c call) value.Value {
	switch name, _ := value.AsString(c.arg(0)); name {
	case "HOME":
		return c.withFirst(c.home())
	case "TMPDIR":
		return c.withFirst(c.marked(TempDir))
	case "XDG_CACHE_HOME":
		return c.withFirst(c.marked(Scratch))
	}
	return c.external()
}

func expandEnv(c call) value.Value {
	s, known := value.AsString(c.arg(0))
	whole := c.external()
	if !known || strings.Contains(s, ir.Hole) {
		return whole
	}
	var names []string
	var parts []value.Value
	expanded := os.Expand(s, func(name string) string { names = append(names, name); return ir.Hole })
	for i, between := range strings.Split(expanded, ir.Hole) {
		parts = append(parts, c.text(between))
		if i < len(names) && names[i] == "HOME" {
			parts = append(parts, c.home())
		} else if i < len(names) {
			parts = append(parts, c.result())
		}
	}
	return c.Concat(c.At, parts...)
}
