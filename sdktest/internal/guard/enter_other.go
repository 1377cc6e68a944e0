//go:build !linux || !(amd64 || arm64)

package guard

// Enter has nothing to do where a process is confined as it starts.
func Enter(Policy) error { return nil }

// EnterThread has nothing to do either.
func EnterThread() error { return nil }
