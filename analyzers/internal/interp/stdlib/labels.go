package stdlib

import "github.com/rtakit/rta/analyzers/internal/interp/value"

// The labels on what the standard library hands out.
var (
	// Environ is the whole environment.
	Environ = &value.LabelKind{Name: "environ", Flow: value.Writers | value.Sublists | value.Confidential}
	// Signature is made with a private key.
	Signature = &value.LabelKind{Name: "signature", Flow: value.Writers | value.Confidential}

	// Home is the user's home directory, and TempDir the one that all programs keep temporary files in.
	Home    = &value.LabelKind{Name: "home", Flow: value.Absolute}
	TempDir = &value.LabelKind{Name: "tempdir", Flow: value.Absolute}
	// Scratch is a temporary file or directory that was just made, or the user's cache directory.
	Scratch = &value.LabelKind{Name: "scratch", Flow: value.Absolute | value.Paths}

	Stdin  = &value.LabelKind{Name: "stdin"}
	Stdout = &value.LabelKind{Name: "stdout"}
	Stderr = &value.LabelKind{Name: "stderr"}

	// Relayed is what external code hands to a followed method that it holds, such as the request for a transport.
	Relayed = &value.LabelKind{Name: "relayed", Flow: value.Anything}
)

// Stream returns the kind of label on a package variable that is a standard stream, or nil.
func Stream(key string) *value.LabelKind {
	switch key {
	case "os.Stdin":
		return Stdin
	case "os.Stdout":
		return Stdout
	case "os.Stderr":
		return Stderr
	}
	return nil
}
