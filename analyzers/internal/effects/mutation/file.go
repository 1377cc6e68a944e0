package mutation

import (
	"os"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// disposable reports whether nobody would miss what is done to a path.
func disposable(path external.Value) bool {
	text := path.Text()
	return isScratch(path) || isUnder(external.Home+"/.cache/", text) || isUnder("~/.cache/", text) || isUnder("/dev/fd/", text) ||
		wordlist.Has("/dev/null /dev/stdout /dev/stderr /dev/tty", text)
}

func readsPath(call external.Call) external.Verdict {
	return using(external.Verdict{}, external.FilePath, arg(call, 0), external.ForReading)
}

// onPath gives a verdict unless every one of the arguments at these places is disposable.
func onPath(change external.Verdict, paths ...int) rule {
	return by(func(call external.Call) (v external.Verdict) {
		if slices.ContainsFunc(paths, func(i int) bool { return !disposable(arg(call, i)) }) {
			v = change
		}
		for _, i := range paths {
			v = using(v, external.FilePath, arg(call, i), external.ForWriting)
		}
		return v
	})
}

func inRoot(change external.Verdict) rule {
	return by(func(call external.Call) external.Verdict {
		if isScratchRoot(call.Receiver) {
			return external.Verdict{}
		}
		return change
	})
}

func isScratchRoot(root external.Value) bool {
	return isScratch(root) || slices.ContainsFunc(chain(root), func(opened external.Call) bool {
		return opened.Name == "OpenRoot" && isScratch(arg(opened, 0))
	})
}

func opensFile(call external.Call) (v external.Verdict) {
	if !disposable(arg(call, 0)) {
		v = byOpenFlags(call)
	}
	if opensToRead(call) {
		return using(v, external.FilePath, arg(call, 0), external.ForReading)
	}
	return using(v, external.FilePath, arg(call, 0), external.ForWriting)
}

func opensInRoot(call external.Call) external.Verdict {
	if isScratchRoot(call.Receiver) {
		return external.Verdict{}
	}
	return byOpenFlags(call)
}

func opensToRead(call external.Call) bool {
	flags, known := arg(call, 1).Int()
	return known && flags&int64(os.O_WRONLY|os.O_RDWR|os.O_CREATE|os.O_TRUNC) == 0
}

// byOpenFlags judges the opening alone. Writing to a file that it left as it was is judged at the write.
func byOpenFlags(call external.Call) external.Verdict {
	switch flags, known := arg(call, 1).Int(); {
	case !known:
		return external.MayChange("opens a file with flags that may change it")
	case flags&int64(os.O_TRUNC) != 0:
		return truncates
	case flags&int64(os.O_CREATE) != 0:
		return external.Changes("creates a file")
	}
	return external.Verdict{}
}

// makesTemporary doubts a temporary file among the user's own, which is as often a probe that is removed again.
func makesTemporary(call external.Call) external.Verdict {
	dir := arg(call, 0)
	if text := dir.Text(); text == "" || disposable(dir) || isUnder(external.TempDir, text) || isUnder("/tmp/", text+"/") || isUnder("/var/tmp/", text+"/") {
		return external.Verdict{}
	}
	return using(external.MayChange("creates a file outside the temporary directory"), external.FilePath, dir, external.ForWriting)
}

func changesOpenFile(call external.Call) external.Verdict {
	from, ok := call.Receiver.Source()
	switch {
	case isScratch(call.Receiver), ok && (wordlist.Has("Create*", from.Name) || isReported(from)):
		return external.Verdict{}
	case ok:
		return setsMode
	}
	return doubted(setsMode)
}

// isReported reports whether the opening of a file leaves nothing to say of what is done to it, so that one mistake gives one finding.
func isReported(open external.Call) bool {
	return disposable(arg(open, 0)) || open.Receiver != nil && isScratchRoot(open.Receiver) ||
		open.Name == "OpenFile" && byOpenFlags(open).Certainty != external.Harmless
}

// signalsProcess passes the handler's own children, and signal 0, which only asks whether a process exists.
func signalsProcess(call external.Call) external.Verdict {
	if from, ok := call.Receiver.Source(); !ok || from.Name != "FindProcess" {
		return external.Verdict{}
	}
	return signals(arg(call, 0))
}

func kills(call external.Call) external.Verdict { return signals(arg(call, 1)) }

func signals(signal external.Value) external.Verdict {
	if n, known := signal.Int(); known && n == 0 {
		return external.Verdict{}
	}
	return external.MayChange("signals another process")
}
