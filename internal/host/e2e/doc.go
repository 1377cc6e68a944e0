// Package e2e holds the tests and benchmarks that run the real rta binary on real plugin processes.
package e2e
