// Package pgtest starts a real PostgreSQL for a test, from the programs on PATH.
package pgtest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// The server's one account. Its name is also that of a database.
const (
	User     = "postgres"
	Password = "pg-test-password"
)

// Server listens on a loopback port until its test ends.
type Server struct {
	Port int
	// Bin is the directory of PostgreSQL's programs.
	Bin string
}

// Start returns a server that takes connections. Without PostgreSQL it skips the test, or fails it in CI.
func Start(t testing.TB) Server {
	t.Helper()
	s := Server{Port: freePort(t), Bin: programs(t)}
	dir := t.TempDir()
	data, password := filepath.Join(dir, "data"), filepath.Join(dir, "password")
	if err := os.WriteFile(password, []byte(Password), 0o600); err != nil {
		t.Fatal(err)
	}
	output(t, s.command("initdb", "--pgdata", data, "--username", User, "--pwfile", password, "--auth=scram-sha-256", "--no-sync", "--no-locale", "--encoding=UTF8"))
	s.serve(t, data)
	return s
}

// URL returns the connection string, password included.
func (s Server) URL() string {
	return fmt.Sprintf("postgres://%s:%s@127.0.0.1:%d/%[1]s?sslmode=disable", User, Password, s.Port)
}

// Query runs statements with psql, and returns their rows with nothing around them.
func (s Server) Query(t testing.TB, sql string) string {
	t.Helper()
	return output(t, s.command("psql", "--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--command", sql, s.URL()))
}

func (s Server) serve(t testing.TB, data string) {
	t.Helper()
	var log strings.Builder
	server := s.command("postgres", "-D", data, "-p", fmt.Sprint(s.Port), "-h", "127.0.0.1", "-k", "", "-F")
	server.Stderr = &log
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() { _ = server.Wait(); close(ended) }()
	t.Cleanup(func() { _ = server.Process.Signal(os.Interrupt); <-ended })
	for deadline := time.Now().Add(time.Minute); ; {
		err := s.command("pg_isready", "--dbname", s.URL()).Run()
		if err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatal("pg_isready:", err)
		}
		select {
		case <-ended:
			t.Fatalf("postgres ended (%v):\n%s", server.ProcessState, &log)
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func (s Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.Bin, program), args...)
	cmd.Env = []string{"LC_ALL=C"} // The user's PG variables are for other servers.
	hideRoot(cmd)
	return cmd
}

func output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return strings.TrimSpace(string(out))
}

func programs(t testing.TB) (dir string) {
	t.Helper()
	initdb, err := exec.LookPath("initdb")
	if err != nil && os.Getenv("RTA_CI") == "1" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	if initdb, err = filepath.EvalSymlinks(initdb); err != nil { // Not all of them may be linked onto PATH.
		t.Fatal(err)
	}
	return filepath.Dir(initdb)
}

func freePort(t testing.TB) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}
