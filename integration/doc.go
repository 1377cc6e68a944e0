// Package integration tests the analyzers in other people's programs, and rtavet as it is installed.
//
// It is a module of its own so that go test at the root need not build gopls and golangci-lint.
// The programs under test are built by make, into the checkout's bin.
package integration
