package plugin

// Field is one input of a capability. Its value comes from the first of these
// to give one: the caller, a profile, the environment, the config file, Default.
type Field struct {
	Name string
	Type FieldType
	Help string
	// Short is the letter of a short flag.
	Short string
	// Config is the key in the operator's config file that may fill the input.
	Config     string
	Required   bool
	Positional bool
	// Local keeps the input for the operator: an agent neither sees nor sets it.
	Local bool
	// EnvFallback lets the host fill a Local input from its own RTA_<PLUGIN>_<INPUT>.
	EnvFallback bool
	// Options lists the only values allowed.
	Options []string
	// Default, Min and Max are of the input's type. A Duration's are text, such as "30s".
	Default  any
	Min, Max any
}

func (f Field) configurable() bool { return f.Config != "" || f.EnvFallback }

// FieldType is the type of an input.
type FieldType string

// The input types.
const (
	String      FieldType = "string"
	Text        FieldType = "text"   // may run to several lines
	Path        FieldType = "path"   // an agent's must lie inside the server's roots
	Secret      FieldType = "secret" // never echoed, shown or recorded
	Int         FieldType = "int"
	Float       FieldType = "float"
	Bool        FieldType = "bool"
	Duration    FieldType = "duration" // text that ParseDuration reads
	StringSlice FieldType = "stringSlice"
	SecretSlice FieldType = "secretSlice"
)

// Sensitive reports whether values of the type are secrets.
func (t FieldType) Sensitive() bool { return t == Secret || t == SecretSlice }

// Repeatable reports whether values of the type are lists.
func (t FieldType) Repeatable() bool { return t == StringSlice || t == SecretSlice }

func (t FieldType) textual() bool { return t == String || t == Text || t == Path || t == Secret }

func (t FieldType) enumerable() bool { return t == String || t == StringSlice }

func (t FieldType) ordered() bool { return t == Int || t == Float || t == Duration }

func (t FieldType) known() bool { return t.textual() || t.ordered() || t.Repeatable() || t == Bool }
