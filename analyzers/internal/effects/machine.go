package effects

import (
	"os"
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// watchMachine reports what a call takes from the machine that it runs on.
func watchMachine(call external.Call, report func(Kind, string)) {
	name := call.Package + "." + call.Name
	switch {
	case call.Package == "os/exec" && call.Type == "Cmd" && slices.Contains([]string{"Run", "Start", "Output", "CombinedOutput"}, call.Name):
		if argv := call.Receiver.Field("Args").Elems(); len(argv) > 0 {
			watchProgram(path.Base(argv[0].Text()), report)
		}
		if input := call.Receiver.Field("Stdin").(argument); stdlib.IsStream(input.e.World, input.resolved(), stdlib.Stdin) {
			report(ReadsStdin, "")
		}
	case name == "os.Getenv" || name == "os.LookupEnv" || name == "syscall.Getenv":
		watchVariable(call.Args[0].Text(), report)
	case name == "os.Setenv":
		report(SetsEnvironment, call.Args[0].Text())
	case name == "os.ExpandEnv":
		os.Expand(call.Args[0].Text(), func(variable string) string { watchVariable(variable, report); return "" })
	case describesMachine(call):
		report(ReadsMachine, path.Base(call.Package)+"."+call.Name)
	case call.Type == "" && opensPath(name):
		for _, arg := range call.Args {
			watchPath(arg.(argument), report)
		}
	case name == "os.OpenInRoot":
		watchPathIn(call.Args[0], call.Args[1], report)
	case call.Package == "os" && call.Type == "Root" && opensPath(name) && len(call.Args) > 0:
		watchPathIn(directoryOf(call.Receiver), call.Args[0], report)
	case name == "io/fs.ReadFile" || name == "io/fs.ReadDir":
		watchPathIn(directoryOf(call.Args[0]), call.Args[1], report)
	}
}

// directoryOf returns the path that an os.Root or a file system was opened on, or nil.
func directoryOf(tree external.Value) external.Value {
	if from, ok := tree.Source(); ok && from.Package == "os" && from.Type == "" && opensPath("os."+from.Name) {
		return from.Args[0]
	}
	return nil
}

func watchPathIn(directory, name external.Value, report func(Kind, string)) {
	if dir, ok := directory.(argument); ok {
		joined := slices.Concat(value.PiecesOf(dir.resolved()), []value.Piece{{Text: "/"}}, value.PiecesOf(name.(argument).resolved()))
		watchPath(argument{dir.e, &value.Text{Pieces: joined}}, report)
	}
}

func watchProgram(program string, report func(Kind, string)) {
	report(RunsProgram, program)
	if slices.Contains([]string{"ps", "df", "uname", "uptime", "lsof", "ifconfig", "ip", "ss", "netstat", "free", "lsblk"}, program) {
		report(ReadsMachine, program)
	}
}

func watchVariable(name string, report func(Kind, string)) {
	// Of a name that is only partly known, only a start that rules out LC_* settles anything.
	if known, _, partly := strings.Cut(name, external.Hole); !partly || strings.Contains(known, "_") && !strings.HasPrefix(known, "SSL_") {
		report(ReadsEnvironment, name)
	}
}

func describesMachine(call external.Call) bool {
	switch call.Package + "." + call.Name {
	case "os.Hostname", "os.Getwd", "net.Interfaces", "net.InterfaceAddrs", "net.InterfaceByName",
		"syscall.Statfs", "syscall.Sysinfo", "syscall.Uname",
		"golang.org/x/sys/unix.Statfs", "golang.org/x/sys/unix.Sysinfo", "golang.org/x/sys/unix.Uname":
		return true
	}
	return call.Type == "" && strings.HasPrefix(call.Package, "github.com/shirou/gopsutil")
}

func opensPath(function string) bool {
	switch function {
	case "os.Open", "os.OpenFile", "os.OpenRoot", "os.ReadFile", "os.ReadDir", "os.Create", "os.WriteFile", "os.DirFS",
		"path/filepath.Glob", "path/filepath.Walk", "path/filepath.WalkDir",
		"io/ioutil.ReadFile", "io/ioutil.ReadDir", "io/ioutil.WriteFile", "crypto/tls.LoadX509KeyPair",
		"k8s.io/client-go/tools/clientcmd.BuildConfigFromFlags", "k8s.io/client-go/tools/clientcmd.LoadFromFile",
		"golang.org/x/crypto/ssh/knownhosts.New":
		return true
	}
	return false
}

func watchPath(arg argument, report func(Kind, string)) {
	v := arg.resolved()
	if _, isList := v.(value.Slice); isList {
		for _, elem := range arg.Elems() {
			watchPath(elem.(argument), report)
		}
		return
	}
	text, ok := v.(*value.Text)
	if !ok || len(text.Pieces) == 0 {
		return
	}
	if first := text.Pieces[0].Hole; first != nil && value.Find(first.Labels, stdlib.Home) != nil {
		if rest, under := strings.CutPrefix(value.Spell(text.Pieces[1:]), "/"); under {
			report(OpensUnderHome, path.Clean(rest))
		}
	}
	if name := arg.Text(); strings.HasPrefix(name, "/proc/") || strings.HasPrefix(name, "/sys/") || name == "/etc/os-release" || name == "/etc/hosts" {
		report(ReadsMachine, name)
	}
}
