package mutation

import (
	"os"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

var rawWrite = external.Verdict{Certainty: external.Possible, What: "writes to a raw connection"}

// isThrowaway reports whether a path spells out a device, or a temporary or cache directory.
func isThrowaway(path string) bool {
	return matches("/dev/null /dev/stdout /dev/stderr /dev/tty /dev/fd/* /tmp/* /var/tmp/* "+external.Home+"/.cache/*", path) &&
		!strings.Contains(path, "/../")
}

// disposable reports whether nobody would miss what is done to a path.
func disposable(path external.Value) bool {
	return isScratch(path) || isThrowaway(path.Text())
}

func onPath(what string, paths ...int) judge {
	return onPaths(always(external.Verdict{Certainty: external.Certain, What: what}), paths...)
}

// onPaths applies a judge unless every one of the arguments at these places is disposable.
func onPaths(j judge, paths ...int) judge {
	return func(call external.Call) external.Verdict {
		if slices.ContainsFunc(paths, func(i int) bool { return !disposable(arg(call, i)) }) {
			return j(call)
		}
		return external.Verdict{}
	}
}

func inRoot(j judge) judge {
	return func(call external.Call) external.Verdict {
		if isScratchRoot(call.Receiver) {
			return external.Verdict{}
		}
		return j(call)
	}
}

func isScratchRoot(root external.Value) bool {
	return isScratch(root) || slices.ContainsFunc(chain(root), func(opened external.Call) bool {
		return opened.Name == "OpenRoot" && isScratch(arg(opened, 0))
	})
}

// byOpenFlags judges the opening alone. Writing to a file that it left as it was is judged at the write.
func byOpenFlags(call external.Call) external.Verdict {
	switch flags, known := arg(call, 1).Int(); {
	case !known:
		return external.MayChange("opens a file with flags that may change it")
	case flags&int64(os.O_TRUNC) != 0:
		return external.Changes("truncates a file")
	case flags&int64(os.O_CREATE) != 0:
		return external.Changes("creates a file")
	}
	return external.Verdict{}
}

func writesToReceiver(call external.Call) external.Verdict { return writeTo(call.Receiver) }
func writesToArg(call external.Call) external.Verdict      { return writeTo(arg(call, 0)) }

// writeTo judges a write by where the writer came from, through buffers and encoders.
func writeTo(w external.Value) external.Verdict {
	for range maxSources {
		from, ok := w.Source()
		switch {
		case !ok || isScratch(w):
			return external.Verdict{}
		case from.Package == "os" && from.Name == "OpenFile":
			return writeToOpened(from)
		case matches("net crypto/tls", from.Package) && matches("Dial* Client", from.Name):
			return rawWrite
		case matches("NewWriter* NewEncoder", from.Name):
			w = arg(from, 0)
		case from.Name == "NewReadWriter":
			w = arg(from, 1)
		default:
			return external.Verdict{}
		}
	}
	return external.Verdict{}
}

// writeToOpened is silent where the opening was a mutation already, so that one mistake gives one finding.
func writeToOpened(open external.Call) external.Verdict {
	if disposable(arg(open, 0)) || open.Receiver != nil && isScratchRoot(open.Receiver) || byOpenFlags(open).Certainty != external.Harmless {
		return external.Verdict{}
	}
	return external.Changes("writes to a file")
}

// signalsProcess passes the handler's own children, and signal 0, which only asks whether a process exists.
func signalsProcess(call external.Call) external.Verdict {
	if from, ok := call.Receiver.Source(); !ok || from.Name != "FindProcess" {
		return external.Verdict{}
	}
	if signal, known := arg(call, 0).Int(); known && signal == 0 {
		return external.Verdict{}
	}
	return external.MayChange("signals another process")
}
