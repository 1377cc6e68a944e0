package stdlib

import (
	"regexp"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

var recorder = regexp.MustCompile(`(^|/)(\w?log|zerolog|logrus|logr|go-hclog|zap|otel|appinsights|sentry-go)(/|$)`)

// Records reports whether a package is a logger or sends telemetry.
func Records(pkg string) bool { return recorder.MatchString(pkg) }

// logs reports whether a call only shows its arguments to a logger.
func logs(callee *ir.Callee) bool {
	return startsWithAny(callee.Name, "Trace", "Debug", "Info", "Warn", "Error", "Print", "Msg", "WithField", "WithError", "Any") && Records(callee.Package)
}
