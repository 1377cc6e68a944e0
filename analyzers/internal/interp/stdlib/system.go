package stdlib

import (
	"os"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// systemModels give shape to results that rules later look into.
func systemModels() map[string]model {
	all := map[string]model{
		"os/exec.Command":                       func(c call) value.Value { return c.command(c.arg(0), c.arg(1)) },
		"os/exec.CommandContext":                func(c call) value.Value { return c.command(c.arg(1), c.arg(2)) },
		"os/exec.LookPath":                      lookPath,
		"os/user.Current":                       func(c call) value.Value { return c.object(value.Field{Name: "HomeDir", Value: c.home()}) },
		"os.UserHomeDir":                        func(c call) value.Value { return c.withFirst(c.home()) },
		"os.UserConfigDir":                      func(c call) value.Value { return c.withFirst(c.Concat(c.At, c.home(), c.text("/.config"))) },
		"k8s.io/client-go/util/homedir.HomeDir": func(c call) value.Value { return c.withFirst(c.home()) },
		"os.Getenv":                             pure(getenv),
		"os.LookupEnv":                          pure(getenv),
		"os.ExpandEnv":                          pure(expandEnv),
		"os.Environ":                            labelled(value.Environ),
	}
	for _, key := range []string{"os.TempDir", "os.UserCacheDir", "os.MkdirTemp", "os.CreateTemp", "io/ioutil.TempDir", "io/ioutil.TempFile"} {
		all[key] = labelled(value.Scratch)
	}
	for _, key := range []string{
		"crypto/ed25519.Sign", "crypto/ed25519.PrivateKey.Sign", "crypto/ecdsa.SignASN1", "crypto/ecdsa.PrivateKey.Sign",
		"crypto/rsa.SignPKCS1v15", "crypto/rsa.SignPSS", "crypto/rsa.PrivateKey.Sign", "crypto.Signer.Sign", "crypto.SignMessage",
	} {
		all[key] = labelled(value.Signature)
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
	if results, several := c.unread().(value.Tuple); several {
		return append(value.Tuple{first}, results[1:]...)
	}
	return first
}

func (c call) marked(kind value.LabelKind) *value.Unknown {
	u := c.result()
	u.Labels, u.NonZero = []*value.Label{{Origin: c.At, Kind: kind}}, kind == value.Home || kind == value.Environ
	return u
}

func (c call) home() value.Value { return c.marked(value.Home) }

func labelled(kind value.LabelKind) model {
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
	case "TMPDIR", "XDG_CACHE_HOME":
		return c.withFirst(c.marked(value.Scratch))
	}
	return c.unread()
}

func expandEnv(c call) value.Value {
	s, known := value.AsString(c.arg(0))
	whole := c.unread()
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
