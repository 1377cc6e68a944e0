package effects

import "github.com/rtakit/rta/analyzers/internal/interp/value"

// The labels that an adapter gives. The name of the first two is the input's.
var (
	// Input is an input that is not secret.
	Input = &value.LabelKind{Name: "input", Flow: value.Writers | value.Parts}
	// Secret is a secret input. A part of one is no secret.
	Secret = &value.LabelKind{Name: "secret", Flow: value.Writers | value.Confidential}
	// DryRun is the dry-run flag.
	DryRun = &value.LabelKind{Name: "dry run", Flow: value.Anything | value.Steering}
)

// The labels on what an external call gives, whose name says what that is.
var (
	credential = &value.LabelKind{Name: "credential", Flow: value.Writers | value.Confidential, Fields: secretFields}
	stored     = &value.LabelKind{Name: "stored", Flow: value.Writers, Fields: secretFields}
)

// secretFields are those in which clients return a credential or a secret.
var secretFields = []string{"URL", "Data", "Plaintext", "SecretString", "SecretBinary", "Value", "Parameter", "Payload"}
