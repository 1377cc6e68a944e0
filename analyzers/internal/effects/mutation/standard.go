package mutation

import "github.com/rtakit/rta/analyzers/internal/effects/external"

const systemCalls = "syscall golang.org/x/sys/unix golang.org/x/sys/windows"

var (
	writesFile  = external.Changes("writes a file")
	createsFile = external.Changes("creates or truncates a file")
	makesDir    = external.Changes("creates a directory")
	renamesFile = external.Changes("renames a file")
	makesLink   = external.Changes("creates a link")
	setsMode    = external.Changes("changes a file's attributes")
	truncates   = external.Changes("truncates a file")
	removesFile = external.Verdict{Certainty: external.Certain, What: "removes a file", Removes: true}
	removesTree = external.Verdict{Certainty: external.Certain, What: "removes a file or a whole directory", Removes: true, NoUndo: true}
)

// standard lists the standard library's calls that change something, or whose arguments matter.
var standard = []row{
	{"os io/ioutil", "", "Open OpenRoot ReadFile ReadDir DirFS Stat Lstat Readlink", by(readsPath)},
	{"os", "", "OpenInRoot", by(readsPath)},
	{"path/filepath", "", "Glob Walk WalkDir", by(readsPath)},
	{"archive/zip", "", "OpenReader", by(readsPath)},
	{"os io/ioutil", "", "WriteFile", onPath(writesFile, 0)},
	{"os", "", "Create", onPath(createsFile, 0)},
	{"os", "", "OpenFile", by(opensFile)},
	{"os", "", "CreateTemp MkdirTemp", by(makesTemporary)},
	{"io/ioutil", "", "TempFile TempDir", by(makesTemporary)},
	{"os", "", "CopyFS", onPath(external.Changes("writes files"), 0)},
	{"os", "", "RemoveAll", onPath(removesTree, 0)},
	{"os " + systemCalls, "", "Mkdir MkdirAll", onPath(makesDir, 0)},
	{"os " + systemCalls, "", "Remove Unlink Rmdir", onPath(removesFile, 0)},
	{"os " + systemCalls, "", "Rename", onPath(renamesFile, 0, 1)},
	{"os " + systemCalls, "", "Link Symlink", onPath(makesLink, 1)},
	{"os " + systemCalls, "", "Truncate", onPath(truncates, 0)},
	{"os " + systemCalls, "", "Chmod Chown Lchown Chtimes Utime* Setxattr Lsetxattr Removexattr Lremovexattr", onPath(setsMode, 0)},
	{systemCalls, "", "Open", by(opensFile)},
	{systemCalls, "", "Creat Mkfifo Mknod", onPath(createsFile, 0)},
	{systemCalls, "", "Unlinkat", always(removesFile)},
	{systemCalls, "", "Mkdirat Renameat* Linkat Symlinkat Fchmod* Fchown* Ftruncate Fallocate", always(external.Changes("changes a file"))},
	{systemCalls, "", "Mount Unmount Reboot Sethostname Setdomainname Settimeofday Swapon Swapoff", always(external.Changes("changes the machine"))},
	{systemCalls, "", "Kill", by(kills)},

	{"os", "Root", "WriteFile", inRoot(writesFile)},
	{"os", "Root", "Create", inRoot(createsFile)},
	{"os", "Root", "OpenFile", by(opensInRoot)},
	{"os", "Root", "Mkdir MkdirAll", inRoot(makesDir)},
	{"os", "Root", "Remove", inRoot(removesFile)},
	{"os", "Root", "RemoveAll", inRoot(removesTree)},
	{"os", "Root", "Rename", inRoot(renamesFile)},
	{"os", "Root", "Link Symlink", inRoot(makesLink)},
	{"os", "Root", "Chmod Chown Lchown Chtimes", inRoot(setsMode)},
	{"os", "File", "Chmod Chown", by(changesOpenFile)},
	{"os", "Process", "Kill Signal", by(signalsProcess)},

	{"os", "File", "Write WriteAt WriteString ReadFrom Truncate", writesToFile},
	{"io", "Writer StringWriter ByteWriter WriterAt ReaderFrom", "Write* ReadFrom", writesToReceiver},
	{"bufio encoding/csv compress/* archive/* text/tabwriter net/textproto", "Writer", "Write* ReadFrom PrintfLine Create* AddFS", writesToReceiver},
	{"bufio", "Writer", "Flush", by(flushes)},
	{"net/textproto", "Conn", "Cmd", writesToReceiver},
	{"encoding/json encoding/xml encoding/gob", "Encoder", "Encode*", writesToReceiver},
	{"log", "Logger", "Print*", writesToReceiver},
	{"fmt", "", "Fprint Fprintf Fprintln", writesToArg},
	{"io", "", "Copy CopyN CopyBuffer WriteString", writesToArg},
	{"encoding/binary encoding/pem image/png image/jpeg image/gif", "", "Write Encode", writesToArg},
	{"text/template html/template", "Template", "Execute ExecuteTemplate", writesToArg},
	{"bytes strings bufio io os", "Buffer Reader WriterTo File", "WriteTo", writesToArg},
	{"net/http", "Request", "Write WriteProxy", writesRequest},
	{"net crypto/tls", "*Conn conn", "Write WriteToUDP* WriteMsg* ReadFrom", by(writesToConnection)},
	{"net", "PacketConn UDPConn IPConn UnixConn", "WriteTo*", by(writesToConnection)},

	{"net/smtp", "", "SendMail", always(external.Changes("sends mail"))},
	{"net/smtp", "Client", "Data", always(external.Changes("sends mail"))},
	{"net/rpc", "Client", "Call Go", by(callsProcedure(0))},

	{"net/http", "Client RoundTripper Transport", "Do RoundTrip", sendsRequest},
	{"net/http", "Client", "Get Head Post PostForm", by(sendsByName)},
	{"net/http", "", "Get Head Post PostForm", by(sendsByName)},

	{"os/exec", "Cmd", "Run Start Output CombinedOutput", by(runsCmd)},
	{"os", "", "StartProcess", by(runsArgv)},
	{systemCalls, "", "Exec ForkExec StartProcess", by(runsArgv)},

	{"database/sql " + pgxPackages, "DB Conn Pool", "Begin BeginTx", by(begins)},
	{"database/sql", "Stmt", "Exec ExecContext", by(prepared(execs))},
	{"database/sql", "Stmt", "Query*", by(prepared(queries))},
	{"database/sql", "DB Tx", "Exec", by(execs(0))},
	{"database/sql", "DB Tx Conn", "ExecContext", by(execs(1))},
	{"database/sql", "DB Tx", "Query QueryRow", by(queries(0))},
	{"database/sql", "DB Tx Conn", "QueryContext QueryRowContext", by(queries(1))},
}
