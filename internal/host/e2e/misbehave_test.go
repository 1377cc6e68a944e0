package e2e

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/sdk/plugin"
)

func TestFailedLaunches(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for timeouts")
	}
	t.Parallel()
	const noisy = `echo one >&2; echo two >&2; echo three >&2; echo "[ERROR] four" >&2; printf five >&2; `
	for name, c := range map[string]struct {
		script         string
		want, unwanted []string
	}{
		"exit":           {noisy + "exit 9", []string{"exited before its handshake (exit status 9)", "two three [ERROR] four five"}, []string{"one"}},
		"signal":         {"kill -9 $$", []string{"exited before its handshake (signal: killed)"}, nil},
		"line and exit":  {"echo usage: lab; exit 2", []string{"exited before its handshake (exit status 2)", `printed "usage: lab" on stdout`}, nil},
		"line":           {noisy + "echo starting up", []string{`printed "starting up" on stdout in the handshake's place`, "[ERROR] four"}, []string{"exited", "three"}},
		"endless line":   {"head -c 1000000 /dev/zero | tr '\\0' x", []string{"xxx…"}, []string{strings.Repeat("x", 241)}},
		"silence":        {noisy + "exec sleep 600", []string{"gave no handshake within 5s"}, []string{"three"}},
		"other version":  {"echo '1|99|unix|x|grpc'; exec sleep 600", []string{"Plugin version: 99"}, nil},
		"other socket":   {`echo "1|1|unix|$HOME/socket|grpc"; exec sleep 600`, []string{"not a socket in the directory it was given"}, nil},
		"escapes":        {`printf '\033[2Jboo\n' >&2; exit 1`, []string{"boo"}, []string{"\x1b"}},
		"refused by SDK": {"export LAB_NAME=Lab", []string{"exited before its handshake (exit status 1)", "registration/"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			wrapLab(t, h, "lab", c.script)
			message := h.Fails(1, "plugin.launch", "plugin", "trust", "lab")
			expect.Contains(t, strings.Join(strings.Fields(message), " "), c.want...)
			expect.Lacks(t, message, c.unwanted...)
			equal(t, "left in TMPDIR", list(t, h.Tmp), nil)
			h.Fails(1, "plugin.untrusted", "lab", "echo")
		})
	}
}

func TestFailedLaunchOfATrustedPlugin(t *testing.T) {
	h := newHome(t)
	broken := h.Work + "/broken"
	wrapLab(t, h, "lab", "if [ -e "+plugin.ShellWord(broken)+" ]; then echo no licence >&2; exit 4; fi")
	h.OK("plugin", "trust", "lab")
	h.WriteFile(broken, "")
	expect.Contains(t, h.Fails(1, "plugin.launch", "lab", "echo"), "exited before its handshake (exit status 4)", "no licence")
}

func TestFileThatIsNoProgram(t *testing.T) {
	h := newHome(t)
	h.WriteProgram("rta-plugin-lab", "\x00\x01")
	expect.Contains(t, h.Fails(1, "plugin.launch", "plugin", "trust", "lab"), "exec format error")
}

func TestProcessDiesUnderACall(t *testing.T) {
	h := labHome(t)
	expect.Contains(t, h.Fails(1, "plugin.gone", "lab", "fault", "goroutine"), "running lab.fault (exit status 2)", "panic: in a goroutine", "faults.go:")
	message := h.Fails(1, "plugin.gone", "lab", "fault", "exit")
	expect.Contains(t, message, "exit status 7", "[ERROR] the disk is on fire", "so is the network")
	expect.Lacks(t, message, "chatter")
}

func TestStderrReachesNobodyWhileThePluginLives(t *testing.T) {
	h := labHome(t)
	for _, kind := range []string{"log", "flood"} {
		r := h.Run("lab", "fault", kind)
		equal(t, kind, r.Stdout+r.Stderr, "survived\n")
	}
}

func TestAPluginsErrorHasACodeThatIsNotTheHosts(t *testing.T) {
	h := labHome(t)
	expect.Lacks(t, h.Fails(1, "say yes (plugin.error)", "lab", "fault", "pose"), "core.")
	h.Fails(1, "no code (plugin.error)", "lab", "fault", "uncoded")
	h.Fails(1, "core.result.toodeep", "lab", "fault", "deep")
}

func TestResultSize(t *testing.T) {
	h := labHome(t)
	equal(t, "bytes just under the limit", len(h.OK("lab", "fault", "large")), 8<<20-100+1)
	expect.Contains(t, h.Fails(1, "core.result.toolarge", "lab", "fault", "oversized"), "lab.fault did run", "8 MiB")
}

func TestHostDoesNotRelyOnTheSDK(t *testing.T) {
	h := newHome(t)
	send := func(declaration string) { wrapLab(t, h, "lab", "export LAB_RAW="+plugin.ShellWord(declaration)) }
	declare := func(capability string) string {
		return `{"Protocol":1,"Name":"lab","Capabilities":[{"Summary":"Get it",` + capability + `}]}`
	}
	for declaration, want := range map[string]string{
		declare(`"ID":"lab.get","Safety":"read","Reveals":true`):                                           "registration/",
		declare(`"ID":"kv.get","Safety":"read"`):                                                           "kv.get",
		declare(`"ID":"lab.get","Safety":"harmless"`):                                                      "harmless",
		declare(`"ID":"lab.get","Safety":"read","Agent":"a\u202eb"`):                                       "U+202E",
		declare(`"ID":"lab.get","Safety":"read","Inputs":[{"Name":5}]`):                                    "reading a declaration",
		declare(`"ID":"lab.get","Safety":"read","Inputs":[{"Name":"a","Type":"bool","Config":"confine"}]`): "rta's own",
		`{"Protocol":2,"Name":"lab"}`:                                                                      "protocol 2",
		"<html>":                                                                                           "reading a declaration",
	} {
		send(declaration)
		expect.Contains(t, h.Fails(1, "plugin.invalid", "plugin", "trust", "lab"), want)
	}
	send(declare(`"ID":"lab.get","Safety":"read"`))
	h.OK("plugin", "trust", "lab")
	expect.Contains(t, h.Fails(1, "plugin.protocol", "lab", "get"), "hologram")
}
