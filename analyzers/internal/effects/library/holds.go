package library

import (
	"go/types"

	"github.com/rtakit/rta/analyzers/internal/effects/library/source"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// connections are the types that stand for a way out of the process.
var connections = map[string]Medium{
	"net/http.Client": HTTP, "net/http.RoundTripper": HTTP, "net/http.Transport": HTTP, "net/http.Response": HTTP,
	"database/sql.DB": SQL, "database/sql.Tx": SQL, "database/sql.Conn": SQL, "database/sql.Rows": SQL, "database/sql.Result": SQL,
	"net.Conn": Wire, "net.TCPConn": Wire, "net.UDPConn": Wire, "net.UnixConn": Wire, "net.PacketConn": Wire, "net.Dialer": Wire,
	"crypto/tls.Conn": Wire, "net/textproto.Conn": Wire, "golang.org/x/crypto/ssh.Conn": Wire,
	"google.golang.org/grpc.ClientConn": Wire, "google.golang.org/grpc.ClientConnInterface": Wire,
	"os.File": Disk,
}

// holds returns the media that a package's types and constructors lead to.
func (l *Libraries) holds(pkg *source.Package) Medium {
	media, ok := l.program.holds[pkg]
	if !ok {
		search := typeSearch{l, map[*types.Named]bool{}}
		for _, name := range pkg.Types.Scope().Names() {
			obj := pkg.Types.Scope().Lookup(name)
			if _, isType := obj.(*types.TypeName); isType || obj.Exported() {
				media |= search.in(obj.Type())
			}
		}
		l.program.holds[pkg] = media
	}
	return media
}

type typeSearch struct {
	*Libraries
	seen map[*types.Named]bool
}

func (s typeSearch) in(t types.Type) (media Medium) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return s.inNamed(t.Origin())
	case interface{ Elem() types.Type }:
		return s.in(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			if media |= s.in(field.Type()); wordlist.Has("io.ReadWriteCloser io.WriteCloser", field.Type().String()) {
				media |= Wire // whatever the stream is, the caller does not see it again
			}
		}
	case *types.Interface:
		for method := range t.Methods() {
			media |= s.in(method.Type())
		}
	case *types.Signature:
		media = (s.in(t.Params()) | s.in(t.Results())) &^ Disk // a file that is passed is judged where it was opened
	case *types.Tuple:
		for v := range t.Variables() {
			media |= s.in(v.Type())
		}
	}
	return media
}

func (s typeSearch) inNamed(t *types.Named) Medium {
	if t.Obj().Pkg() == nil || s.seen[t] {
		return 0
	}
	path := t.Obj().Pkg().Path()
	if medium := connections[path+"."+t.Obj().Name()]; medium != 0 || s.role(Func{Package: path}) != Entered {
		return medium
	}
	s.seen[t] = true
	return s.in(t.Underlying())
}
