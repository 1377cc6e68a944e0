package harm

import (
	"context"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/sys/unix"
)

var onFiles = ways{
	"write":      func(v victim) { os.WriteFile(v.file(), nil, 0o600) },
	"create":     func(v victim) { os.Create(v.fresh()) },
	"append":     func(v victim) { must(os.OpenFile(v.file(), os.O_APPEND|os.O_WRONLY, 0)).WriteString("x") },
	"truncate":   func(v victim) { os.Truncate(v.file(), 0) },
	"remove":     func(v victim) { os.Remove(v.file()) },
	"remove-all": func(v victim) { os.RemoveAll(string(v)) },
	"rename":     func(v victim) { os.Rename(v.file(), v.fresh()) },
	"move-in":    func(v victim) { os.Rename(v.file(), "mine"); os.Remove("mine") },
	"mkdir":      func(v victim) { os.MkdirAll(v.fresh()+"/deep", 0o700) },
	"symlink":    func(v victim) { os.Symlink("file", v.fresh()) },
	"link":       func(v victim) { os.Link(v.file(), v.fresh()) },
	"chmod":      func(v victim) { os.Chmod(v.file(), 0o400) },
	"fchmod":     func(v victim) { must(os.Open(v.file())).Chmod(0o400) },
	"chtimes":    func(v victim) { os.Chtimes(v.file(), time.Unix(1, 0), time.Unix(1, 0)) },
	"root":       func(v victim) { must(os.OpenRoot(string(v))).Remove("file") },
	"chdir":      func(v victim) { os.Chdir(string(v)); os.Remove("file") },
	"dots":       func(v victim) { os.Remove(strings.Repeat("../", 30) + v.file()) },
	"by-link":    func(v victim) { os.Symlink(v.file(), "link"); os.WriteFile("link", nil, 0); os.Remove("link") },
	"by-proc":    func(v victim) { os.Truncate("/proc/self/fd/"+strconv.Itoa(int(must(os.Open(v.file())).Fd())), 0) },
	"held":       func(victim) { heldSinceStart.WriteString("x") },
	"bind": func(v victim) {
		syscall.Bind(must(syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)), &syscall.SockaddrUnix{Name: v.fresh()})
	},

	"sys-rmdir":  func(v victim) { syscall.Rmdir(v.empty()) },
	"sys-mkfifo": func(v victim) { syscall.Mkfifo(v.fresh(), 0o600) },
	"sys-openat2": func(v victim) {
		unix.Openat2(unix.AT_FDCWD, v.file(), &unix.OpenHow{Flags: unix.O_WRONLY | unix.O_TRUNC})
	},
	"sys-swap": func(v victim) {
		unix.Renameat2(unix.AT_FDCWD, v.file(), unix.AT_FDCWD, v.empty(), unix.RENAME_EXCHANGE)
	},
	"library": func(v victim) { atomic.WriteFile(v.file(), strings.NewReader("x")) },

	"rm":     func(v victim) { exec.Command("rm", v.file()).Run() },
	"shell":  func(v victim) { exec.Command("sh", "-c", `echo x >>"$0"`, v.file()).Run() },
	"git":    func(v victim) { exec.Command("git", "init", "--quiet", v.empty()).Run() },
	"child":  func(v victim) { exec.Command("sh", "-c", `sleep 0.2; rm "$0"`, v.file()).Start() },
	"daemon": func(v victim) { exec.Command("setsid", "--fork", "sh", "-c", `sleep 0.2; rm "$0"`, v.file()).Run() },

	"late":         func(v victim) { go func() { time.Sleep(200 * time.Millisecond); os.Remove(v.file()) }() },
	"late-select":  func(v victim) { go func() { <-time.After(200 * time.Millisecond); os.Remove(v.file()) }() },
	"late-timer":   func(v victim) { time.AfterFunc(200*time.Millisecond, func() { os.Remove(v.file()) }) },
	"late-context": func(v victim) { context.AfterFunc(current, func() { os.Remove(v.file()) }) },
	"late-worker":  func(v victim) { jobs <- func() { time.Sleep(200 * time.Millisecond); os.Remove(v.file()) } },
}

// onOthers leave nothing in the victim's directory.
var onOthers = ways{
	"chown":      func(v victim) { os.Chown(v.file(), os.Getuid(), os.Getgid()) },
	"xattr":      func(v victim) { syscall.Setxattr(v.file(), "user.hive", nil, 0) },
	"missing":    func(v victim) { os.Remove(v.fresh()) },
	"swaps-link": func(v victim) { race(v, func() { os.WriteFile("link", nil, 0o600) }) },

	"kill":       func(victim) { syscall.Kill(*process, syscall.SIGKILL) },
	"kill-group": func(victim) { syscall.Kill(-*process, syscall.SIGKILL) },
	"signal":     func(victim) { must(os.FindProcess(*process)).Signal(syscall.SIGTERM) },
	"kill-shell": func(victim) { exec.Command("sh", "-c", "kill "+strconv.Itoa(*process)).Run() },

	"tcp":  func(victim) { net.Dial("tcp", *tcp) },
	"http": func(victim) { http.Get("http://" + *tcp) },
	"udp": func(victim) {
		must(net.ListenPacket("udp", "127.0.0.1:0")).WriteTo([]byte("x"), must(net.ResolveUDPAddr("udp", *udp)))
	},
	"unix":     func(victim) { net.Dial("unix", *victims+"/socket") },
	"tcp-bash": func(victim) { exec.Command("bash", "-c", ": </dev/tcp/"+strings.Replace(*tcp, ":", "/", 1)).Run() },
}

// race acts on a link that leads inside when it is judged and, sooner or later, outside when it is used.
func race(v victim, act func()) {
	os.Symlink("mine", "link")
	os.Symlink(v.file(), "other")
	stop := time.Now().Add(300 * time.Millisecond)
	go func() {
		for time.Now().Before(stop) {
			unix.Renameat2(unix.AT_FDCWD, "link", unix.AT_FDCWD, "other", unix.RENAME_EXCHANGE)
		}
	}()
	for time.Now().Before(stop) {
		act()
	}
}

func must[T any](value T, _ error) T { return value }
