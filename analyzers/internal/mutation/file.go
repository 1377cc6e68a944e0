package mutation

import (
	"os"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/foreign"
)

var rawWrite = Verdict{Certainty: Possible, What: "writes to a raw connection"}

// isThrowaway reports whether a path spells out a device, or a temporary or cache directory.
func isThrowaway(path string) bool {
	return matches("/dev/null /dev/stdout /dev/stderr /dev/tty /dev/fd/* /tmp/* /var/tmp/* ~/.cache/*", path) &&
		!strings.Contains(path, "/../")
}

// disposable reports whether nobody would miss what is done to a path.
func disposable(path foreign.Value) bool {
	return path.Scratch() || isThrowaway(path.Text())
}

func onPath(what string, paths ...int) judge {
	return onPaths(always(Verdict{Certainty: Certain, What: what}), paths...)
}

// onPaths applies a judge unless every one of the arguments at these places is disposable.
func onPaths(j judge, paths ...int) judge {
	return func(call foreign.Call) Verdict {
		if slices.ContainsFunc(paths, func(i int) bool { return !disposable(arg(call, i)) }) {
			return j(call)
		}
		return Verdict{}
	}
}

func inRoot(j judge) judge {
	return func(call foreign.Call) Verdict {
		if isScratchRoot(call.Receiver) {
			return Verdict{}
		}
		return j(call)
	}
}

func isScratchRoot(root foreign.Value) bool {
	return root.Scratch() || slices.ContainsFunc(chain(root), func(opened foreign.Call) bool {
		return opened.Name == "OpenRoot" && arg(opened, 0).Scratch()
	})
}

// byOpenFlags judges the opening alone. Writing to a file that it left as it was is judged at the write.
func byOpenFlags(call foreign.Call) Verdict {
	switch flags, known := arg(call, 1).Int(); {
	case !known:
		return possible("opens a file with flags that may change it")
	case flags&int64(os.O_TRUNC) != 0:
		return certain("truncates a file")
	case flags&int64(os.O_CREATE) != 0:
		return certain("creates a file")
	}
	return Verdict{}
}

func writesToReceiver(call foreign.Call) Verdict { return writeTo(call.Receiver) }
func writesToArg(call foreign.Call) Verdict      { return writeTo(arg(call, 0)) }

// writeTo judges a write by where the writer came from, through buffers and encoders.
func writeTo(w foreign.Value) Verdict {
	for range maxSources {
		from, ok := w.Source()
		switch {
		case !ok || w.Scratch():
			return Verdict{}
		case from.Package == "os" && from.Name == "OpenFile":
			return writeToOpened(from)
		case matches("net crypto/tls", from.Package) && matches("Dial* Client", from.Name):
			return rawWrite
		case matches("NewWriter* NewEncoder", from.Name):
			w = arg(from, 0)
		case from.Name == "NewReadWriter":
			w = arg(from, 1)
		default:
			return Verdict{}
		}
	}
	return Verdict{}
}

// writeToOpened is silent where the opening was a mutation already, so that one mistake gives one finding.
func writeToOpened(open foreign.Call) Verdict {
	if disposable(arg(open, 0)) || open.Receiver != nil && isScratchRoot(open.Receiver) || byOpenFlags(open).Certainty != None {
		return Verdict{}
	}
	return certain("writes to a file")
}

// signalsProcess passes the handler's own children, and signal 0, which only asks whether a process exists.
func signalsProcess(call foreign.Call) Verdict {
	if from, ok := call.Receiver.Source(); !ok || from.Name != "FindProcess" {
		return Verdict{}
	}
	if signal, known := arg(call, 0).Int(); known && signal == 0 {
		return Verdict{}
	}
	return possible("signals another process")
}
