//go:build !linux && !darwin

package wire

import "errors"

// No host runs here, but a plugin can still be built, tested and vetted.
func peerPID(int) (int, error) { return 0, errors.ErrUnsupported }
