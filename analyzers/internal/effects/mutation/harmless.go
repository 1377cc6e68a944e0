package mutation

import (
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

const (
	// pureStandard are the standard packages that change nothing, but for their rows. They act on a stream only where they are given one.
	pureStandard = `builtin archive/* bufio bytes cmp compress/* container/* context crypto crypto/* debug/* embed encoding encoding/* errors expvar flag fmt
		go/* hash hash/* html html/* image image/* index/* io io/fs iter log log/slog maps math math/* mime mime/* net/mail net/netip net/url
		net/http/cookiejar net/http/httptest net/http/httptrace database/sql/driver os/signal os/user path path/filepath reflect regexp regexp/*
		runtime runtime/debug runtime/metrics runtime/pprof runtime/trace slices sort strconv strings structs sync sync/* testing testing/*
		text/* time time/* unicode unicode/* unique unsafe uuid weak`
	// diagnostics log, measure and trace. What they send is about the call, and no effect of it.
	diagnostics = `github.com/sirupsen/logrus go.uber.org/zap go.uber.org/zap/* github.com/rs/zerolog github.com/rs/zerolog/* github.com/go-logr/*
		github.com/hashicorp/go-hclog k8s.io/klog* github.com/golang/glog go.opentelemetry.io/* go.opencensus.io* github.com/opentracing/*
		github.com/prometheus/client_golang/prometheus github.com/prometheus/client_golang/prometheus/promauto github.com/*/go-metrics`
	// sessions trade credentials for a token, or set a connection up, which is how any call starts.
	sessions = `golang.org/x/oauth2 golang.org/x/oauth2/* cloud.google.com/go/auth* cloud.google.com/go/compute/metadata
		github.com/aws/aws-sdk-go-v2/config github.com/aws/aws-sdk-go-v2/credentials* github.com/Azure/azure-sdk-for-go/sdk/azidentity
		google.golang.org/grpc google.golang.org/grpc/c* google.golang.org/grpc/metadata google.golang.org/grpc/status google.golang.org/grpc/internal*`
	// codecs are large, and work on values only.
	codecs = "google.golang.org/protobuf/* github.com/golang/protobuf/* github.com/gogo/protobuf/* golang.org/x/text/*"
	// frameworks are the servers' side of the SDKs that call handlers.
	frameworks = `github.com/rtakit/rta/sdk github.com/rtakit/rta/sdk/* github.com/rtakit/rta/internal/sdk/* github.com/this-is-tobi/rta/pkg/*
		github.com/modelcontextprotocol/go-sdk/* github.com/mark3labs/mcp-go/mcp github.com/mark3labs/mcp-go/server`
)

// harmless lists what changes nothing in the packages where much does.
var harmless = []row{
	{packages: "os", names: `Chdir Clearenv Environ Executable Exit Expand* FindProcess Get* Hostname Is* LookupEnv NewFile NewSyscallError Pipe
		SameFile Setenv Unsetenv TempDir User*`},
	{packages: "os", types: "File", names: "Chdir Close Fd Name Read ReadAt ReadDir Readdir* Seek Set*Deadline Stat Sync SyscallConn"},
	{packages: "os", types: "Root", names: "Close FS Lstat Name Open OpenRoot ReadFile Readlink Stat"},
	{packages: "os", types: "Process", names: "Release Wait WithHandle"},
	{packages: "os", types: "ProcessState Signal *Error", names: "*"},
	{packages: "io/ioutil", names: "NopCloser ReadAll"},
	{packages: "os/exec", names: "Command CommandContext LookPath"},
	{packages: "os/exec", types: "Cmd", names: "Environ Std*Pipe String Wait"},
	{packages: "os/exec", types: "*Error", names: "*"},
	{packages: systemCalls, names: `Access Faccessat Byte* Close* Environ Exit Fstat* Get* IoctlGet* Lgetxattr Listxattr Llistxattr Lstat Major Minor
		Pread Read Readlink* ReadDirent Seek Stat* Sysctl* Sysinfo Time* Nsec* Uname Umask Clock*time Signal* Errno* MmapPtr Munmap* Madvise Pipe* Poll Select
		Setenv Unsetenv SetNonblock Setsockopt* Flock Fsync Fdatasync UTF16*`},
	{packages: systemCalls, types: "Errno Signal WaitStatus Time* RawConn Conn", names: "*"},
	{packages: "net", names: "CIDRMask Dial* File* Interface* IPv4* JoinHostPort Listen* Lookup* Parse* Pipe Resolve* SplitHostPort *FromAddrPort"},
	{packages: "net", types: "*Conn conn", names: "Close* File LocalAddr RemoteAddr Read ReadFrom*UDP* ReadMsg* Set* SyscallConn"},
	{packages: "net", types: "PacketConn UDPConn", names: "ReadFrom*"},
	{packages: "net", types: "Dialer Resolver *Listener ListenConfig IP IPMask IPNet *Addr Interface Flags *Error", names: "*"},
	{packages: "net/http", names: `CanonicalHeaderKey DetectContentType Error MaxBytes* New* NotFound* Parse* Proxy* Read* Redirect SetCookie StatusText
		*Handler Handle* FS FileServer* StripPrefix`},
	{packages: "net/http", types: "Request", names: "AddCookie BasicAuth Clone Context Cookie* *Form* *FormValue PathValue Multipart* ProtoAtLeast Referer Set* UserAgent WithContext"},
	{packages: "net/http", types: "Client Transport", names: "Clone CloseIdleConnections RegisterProtocol"},
	{packages: "net/http", types: "Header Cookie CookieJar Response ResponseWriter ResponseController Flusher ServeMux Protocols Dir File FileSystem *Error", names: "*"},
	{packages: "net/http/httputil", names: "Dump* New*"},
	{packages: "net/textproto", names: "Canonical* Dial New* Trim*"},
	{packages: "net/textproto", types: "MIMEHeader Reader Pipeline *Error", names: "*"},
	{packages: "net/textproto", types: "Conn", names: "Close"},
	{packages: "net/smtp", names: "*Auth Dial NewClient"},
	{packages: "net/smtp", types: "Client", names: "Auth Close Extension Hello Mail Noop Quit Rcpt Reset StartTLS TLSConnectionState Verify"},
	{packages: "net/rpc net/rpc/jsonrpc", names: "Dial* NewClient*"},
	{packages: "database/sql", names: "Drivers Named Open OpenDB Register"},
	{packages: "database/sql", types: "DB Tx Conn Stmt", names: "Begin* Close Commit Conn Driver Ping* Prepare* Rollback Set* Stats Stmt*"},
	{packages: "database/sql", types: "Row Rows Result ColumnType Null* Scanner IsolationLevel", names: "*"},
}

// ordinaryMethods change nothing, whoever implements them.
const ordinaryMethods = "Error Unwrap String GoString Timeout Temporary Handshake HandshakeContext"

// harmlessPackages remembers the answers of a long list.
var harmlessPackages sync.Map

func isHarmlessPackage(path string) bool {
	known, ok := harmlessPackages.Load(path)
	if !ok {
		known = path == "" || wordlist.Has(strings.Join([]string{pureStandard, diagnostics, sessions, codecs, frameworks}, " "), path)
		harmlessPackages.Store(path, known)
	}
	return known.(bool)
}

// isHarmless reports whether a function that has no row is known to change nothing.
func isHarmless(fn library.Func) bool {
	return isHarmlessPackage(fn.Package) || fn.Type != "" && wordlist.Has(ordinaryMethods, fn.Name) ||
		wordlist.Has("_Cfunc_CString _Cfunc_CBytes _Cfunc_Go* _Cfunc_free _Cfunc__CMalloc _cgo* _Cgo_*", fn.Name) ||
		isPrimitive(fn.Package) && slices.ContainsFunc(harmless, func(r row) bool { return wordlist.Has(r.packages, fn.Package) && r.matches(fn) })
}

func isPrimitive(path string) bool { return ir.IsStandard(path) || wordlist.Has(systemCalls, path) }

// roles remembers what a walk does at each function, which it asks at every call.
var roles sync.Map

// roleOf says where the walk of a library stops.
func roleOf(fn library.Func) library.Role {
	role, ok := roles.Load(fn)
	if !ok {
		role = findRole(fn)
		roles.Store(fn, role)
	}
	return role.(library.Role)
}

func findRole(fn library.Func) library.Role {
	switch {
	case isRemotePrimitive(fn), startsProgram(fn), isPrepare(fn):
		return library.Recorded
	case fn.Package == "path/filepath" && rowFor(fn) != nil:
		return library.Recorded
	case fn.Package == "os/exec", isHarmless(fn):
		return library.Skipped
	case isPrimitive(fn.Package):
		return library.Recorded
	}
	return library.Entered
}
