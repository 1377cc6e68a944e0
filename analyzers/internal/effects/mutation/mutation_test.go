package mutation

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library/index"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/settings"
)

type fields = map[string]any

// spelled returns a verdict as the tests write it.
func spelled(v external.Verdict) string {
	s := []string{"", "unverified: ", "maybe: ", "error: "}[v.Certainty] + v.What
	if v.Queued {
		s += " [queued]"
	}
	if v.NoUndo {
		s += " [no undo]"
	} else if v.Removes {
		s += " [removes]"
	}
	if v.Gives != "" {
		s += "gives " + v.Gives
	}
	return s
}

type verdicts map[string]struct {
	call external.Call
	want string
}

func (all verdicts) hold(t *testing.T, table *Table) {
	t.Helper()
	for name, c := range all {
		v := table.Judge(c.call)
		if got := spelled(v); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
		if table.Inert(ir.NewCallee(c.call.Package, c.call.Type, c.call.Name)) && !cmp.Equal(v, external.Verdict{}) {
			t.Errorf("%s: called inert, with the verdict %+v", name, v)
		}
	}
}

func TestFiles(t *testing.T) {
	appending := function("os", "OpenFile", "log", os.O_WRONLY|os.O_APPEND, 0)
	verdicts{
		"remove":                {function("os", "Remove", "?"), "error: removes a file [removes]"},
		"remove a temporary":    {function("os", "RemoveAll", "TMP"), ""},
		"remove all temporary":  {function("os", "RemoveAll", external.TempDir), "error: removes a file or a whole directory [no undo]"},
		"remove from /tmp":      {function("os", "Remove", "/tmp/spool/?"), "error: removes a file [removes]"},
		"climb out of scratch":  {function("os", "Remove", external.Scratch+"/../a"), "error: removes a file [removes]"},
		"write to the cache":    {function("os", "WriteFile", external.Home+"/.cache/a"), ""},
		"write to the null":     {function("os", "WriteFile", "/dev/null"), ""},
		"read":                  {function("os", "ReadFile", "?"), ""},
		"rename out of scratch": {function("os", "Rename", "TMP", "?"), "error: renames a file"},
		"rename within scratch": {function("os", "Rename", "TMP", "TMP"), ""},
		"link from scratch":     {function("os", "Symlink", "?", "TMP"), ""},
		"temporary file":        {function("os", "CreateTemp", "", "x"), ""},
		"temporary elsewhere":   {function("os", "CreateTemp", "?", "x"), "maybe: creates a file outside the temporary directory"},
		"open to read":          {function("os", "OpenFile", "?", os.O_RDONLY, 0), ""},
		"open to truncate":      {function("os", "OpenFile", "?", os.O_WRONLY|os.O_TRUNC, 0), "error: truncates a file"},
		"open by unknown flags": {function("os", "OpenFile", "?", nil, 0), "maybe: opens a file with flags that may change it"},
		"open to append":        {appending, ""},
		"append":                {method(appending, "os", "File", "WriteString", "x"), "error: writes to a file"},
		"append via a buffer":   {function("fmt", "Fprintln", function("bufio", "NewWriter", appending)), "error: writes to a file"},
		"append via a tee":      {function("fmt", "Fprint", function("io", "MultiWriter", []any{nil, appending})), "error: writes to a file"},
		"write after create":    {method(function("os", "Create", "?"), "os", "File", "Write", "x"), ""},
		"write to any file":     {method(nil, "os", "File", "Write", "x"), "unverified: writes to a file that was opened elsewhere"},
		"write to any writer":   {function("fmt", "Fprintf", nil, "x"), ""},
		"chmod an open file":    {method(function("os", "Open", "?"), "os", "File", "Chmod", 0), "error: changes a file's attributes"},
		"root":                  {method(function("os", "OpenRoot", "?"), "os", "Root", "Remove", "a"), "error: removes a file [removes]"},
		"temporary root":        {method(function("os", "OpenRoot", "TMP"), "os", "Root", "Remove", "a"), ""},
	}.hold(t, new(Table))
}

func TestWhatIsNotListedIsNotVerified(t *testing.T) {
	verdicts{
		"kill a child":       {method(nil, "os", "Process", "Kill"), ""},
		"kill by ID":         {function("syscall", "Kill", 1, 9), "maybe: signals another process"},
		"probe by ID":        {method(function("os", "FindProcess", nil), "os", "Process", "Signal", 0), ""},
		"raw system call":    {function("syscall", "Syscall", nil), "unverified: calls syscall.Syscall, whose effect is not known"},
		"x/sys":              {function("golang.org/x/sys/unix", "Setxattr", "?"), "error: changes a file's attributes"},
		"x/sys read":         {function("golang.org/x/sys/unix", "Statfs", "?"), ""},
		"mail":               {method(nil, "net/smtp", "Client", "Data"), "error: sends mail"},
		"system log":         {method(nil, "log/syslog", "Writer", "Err", "?"), "unverified: calls Writer.Err, whose effect is not known"},
		"C":                  {function("example.com/p", "_Cfunc_unlink", nil), "unverified: calls p._Cfunc_unlink, whose effect is not known"},
		"C string":           {function("example.com/p", "_Cfunc_CString", nil), ""},
		"own interface":      {method(nil, "example.com/p", "store", "Save"), "unverified: calls store.Save, whose effect is not known"},
		"own Close":          {method(nil, "example.com/p", "store", "Close"), ""},
		"error":              {method(nil, "", "error", "Error"), ""},
		"standard container": {method(nil, "sync", "Map", "Delete"), ""},
	}.hold(t, new(Table))
}

func TestRequests(t *testing.T) {
	do := func(verb any, url string) external.Call {
		return method(nil, "net/http", "Client", "Do", fields{"Method": verb, "URL": url})
	}
	post := func(url, body string) external.Call {
		return function("net/http", "Post", url, "", function("strings", "NewReader", body))
	}
	verdicts{
		"GET":                  {do("GET", "?"), ""},
		"GET to delete":        {function("net/http", "Get", "?/jobs/?/delete"), "maybe: sends an HTTP GET to a path that is named like a write"},
		"GET of a page":        {function("net/http", "Get", "?/jobs/?/updates"), ""},
		"POST to scroll":       {post("?/points/scroll", "?"), ""},
		"PUT":                  {do("PUT", "?"), "error: sends an HTTP PUT"},
		"WebDAV":               {do("MOVE", "?"), "error: sends an HTTP MOVE"},
		"strange method":       {do("BREW", "?"), "unverified: sends an HTTP BREW"},
		"unknown method":       {do(nil, "?"), "unverified: sends an HTTP request whose method is not known"},
		"as a dry run":         {method(nil, "net/http", "Client", "Do", fields{"Method": "PUT", "URL": text{s: "/a?b&dryRun=All"}}), ""},
		"not as a dry run":     {method(nil, "net/http", "Client", "Do", fields{"Method": "PUT", "URL": text{s: "/a?dry_run=false"}}), "error: sends an HTTP PUT"},
		"POST":                 {post("?/pots", "?"), "maybe: sends an HTTP POST"},
		"POST to a noun":       {post("?/logs", "?"), "maybe: sends an HTTP POST"},
		"POST under a search":  {post("?/search/?", "?"), "maybe: sends an HTTP POST"},
		"POST to a host":       {post("https://search", "?"), "maybe: sends an HTTP POST"},
		"POST to search":       {post("?/pots/_search", "?"), ""},
		"POST to upload":       {post("?/pots/upload", "?"), "error: sends an HTTP POST"},
		"POST to delete":       {post("?/pots/_delete_by_query", "?"), "error: sends an HTTP POST [removes]"},
		"POST for a token":     {post("?/oauth2/token", "?"), ""},
		"GraphQL query":        {post("?/graphql", `{"query": "query($n: ID) { pot(id: $n) { name } }"}`), ""},
		"GraphQL mutation":     {post("?/query", `{"query": "mutation Fire { fire }"}`), "error: sends a GraphQL mutation"},
		"GraphQL, but unknown": {post("?/graphql", `{"query": "?"}`), "maybe: sends an HTTP POST"},
	}.hold(t, new(Table))
}

func TestRemoteProcedureNeedsItsRequestToAgree(t *testing.T) {
	invoke := func(name, request string) external.Call {
		return method(nil, "google.golang.org/grpc", "ClientConnInterface", "Invoke", nil, "/shop.Orders/"+name, typed{name: "example.com/delete/pb." + request})
	}
	verdicts{
		"both":          {invoke("DeleteOrder", "DeleteOrderRequest"), "error: calls the remote procedure DeleteOrder [removes]"},
		"the name only": {invoke("DeleteOrder", "Order"), "maybe: calls a remote procedure that is named like a write [removes]"},
		"a question":    {invoke("TestPermissions", "TestPermissionsRequest"), "maybe: calls a remote procedure that is named like a write"},
		"a read":        {invoke("GetOrder", "GetOrderRequest"), ""},
	}.hold(t, new(Table))
}

func TestRawConnectionGetsOneVerdictForEachCommandWord(t *testing.T) {
	const flush = "flush"
	for name, c := range map[string]struct{ writes, want []string }{
		"a read":            {[]string{"PING\r\n"}, nil},
		"framed words":      {[]string{"2\n", "GET\n", "?\n", flush}, nil},
		"a framed write":    {[]string{"*2\r\n", "$3\r\nDEL\r\n", "$?\r\n?\r\n"}, []string{`error: sends "DEL" on a raw connection [removes]`}},
		"a subcommand":      {[]string{"*3\r\n", "CONFIG\r\n", "GET\r\n", "?\r\n"}, nil},
		"after a login":     {[]string{"*2\r\n", "AUTH\r\n", "?\r\n", flush, "*1\r\n", "?\r\n"}, []string{"maybe: writes to a raw connection"}},
		"after a line":      {[]string{"AUTH ?\r\n", "FROB\r\n"}, []string{`maybe: sends "FROB" on a raw connection`}},
		"the same twice":    {[]string{"WIPE\n", "WIPE\n"}, []string{`error: sends "WIPE" on a raw connection [no undo]`}},
		"unknown, in parts": {[]string{"?", "?", "\n"}, []string{"maybe: writes to a raw connection"}},
		"HTTP by hand":      {[]string{"GET / HTTP/1.0\r\nHost: ?\r\n\r\n"}, nil},
	} {
		w, remembered := function("bufio", "NewWriter", function("net", "Dial", "tcp", "?")), map[string]bool{}
		var got []string
		for _, data := range c.writes {
			call := method(w, "bufio", "Writer", "WriteString", data)
			if data == flush {
				call = method(w, "bufio", "Writer", "Flush")
			}
			call.Recalls = func(key string) bool { return remembered[key] }
			v := new(Table).Judge(call)
			for _, entry := range v.Remember {
				key, holds := external.Remembered(entry)
				remembered[key] = holds
			}
			if v.Certainty != external.Harmless {
				got = append(got, spelled(v))
			}
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestExceptions(t *testing.T) {
	txn := method(nil, etcdPackage, "KV", "Txn", nil)
	commit := func(op string) external.Call {
		return method(method(txn, etcdPackage, "Txn", "Then", []any{function(etcdPackage, op, "k")}), etcdPackage, "Txn", "Commit")
	}
	verdicts{
		"vault write":      {method(nil, vaultPackage, "Logical", "Write", "secret/data/login"), "error: changes Vault (Write)"},
		"vault decrypt":    {method(nil, vaultPackage, "Logical", "WriteWithContext", nil, "?/decrypt/?"), "gives decrypted plaintext"},
		"etcd transaction": {commit("OpPut"), "error: changes etcd (OpPut)"},
		"etcd reading txn": {commit("OpGet"), ""},
		"presigned":        {method(nil, awsServices+"s3", "PresignClient", "PresignPutObject"), "gives a presigned URL"},
		"durable":          {method(nil, "github.com/apache/pulsar-client-go/pulsar", "Consumer", "Unsubscribe"), "error: deletes a durable subscription"},
		"beside a row":     {method(nil, vaultPackage, "Logical", "Delete", "?"), "unverified: calls Logical.Delete, whose effect is not known"},
	}.hold(t, new(Table))
}

func TestStatedEffectsComeFirst(t *testing.T) {
	table := New(new(index.Index), []settings.Effect{{Pattern: "example.com/q.Client.Drop*", Writes: true}, {Pattern: "example.com/q.Client.*"}})
	verdicts{
		"writes":   {method(nil, "example.com/q", "Client", "DropAll"), "error: calls Client.DropAll, which is stated to write [no undo]"},
		"reads":    {method(nil, "example.com/q", "Client", "Poke"), ""},
		"unstated": {method(nil, "example.com/q", "Queue", "Poke"), "unverified: calls Queue.Poke, whose effect is not known"},
	}.hold(t, table)
	if table.Digest() == New(new(index.Index), nil).Digest() {
		t.Error("the digest leaves out what is stated")
	}
}
