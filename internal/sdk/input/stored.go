package input

import (
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const (
	// StoredSuffix follows a secret's name in the setting that points it at a stored one.
	StoredSuffix = ".kv"
	// CodeStored is the code of a stored secret that cannot be had.
	CodeStored = "core.secret.unavailable"
)

// SettingKey returns the key in a profile or the config that may fill the input, if there is one.
// That of a Local secret holds no value, but the name under which one is stored.
func SettingKey(f plugin.Field) string {
	if f.Local && f.Type.Sensitive() {
		return f.Name + StoredSuffix
	}
	return f.Config
}

// stored is the name of a secret that is yet to be fetched.
type stored string

func fromSetting(f plugin.Field, value any) any {
	if name, ok := value.(Text); ok && f.Type.Sensitive() {
		return stored(name)
	}
	return value
}

// fetched returns given, or the secret that it names.
func (s Sources) fetched(f plugin.Field, given any, origin string) (any, *view.Error) {
	name, ok := given.(stored)
	if !ok {
		return given, nil
	}
	secret, err := s.Fetch(string(name))
	if err == nil {
		return Text(secret), nil
	}
	if s.Surface == plugin.SurfaceMCP { // the cause names the operator's keys and files
		return nil, view.Errorf(CodeStored, "%s%s cannot be read", s.name(f), origin).WithHint(plugin.AskOperator("doctor"))
	}
	return nil, view.Errorf(CodeStored, "%s%s cannot be read: %w", s.name(f), origin, err).WithHint(view.AsError(err).Hint)
}
