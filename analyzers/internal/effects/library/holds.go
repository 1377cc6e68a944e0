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

// embeddedEngines are the names of packages that run SQL in the process, through C or a translation of it.
const embeddedEngines = "sqlite* duckdb"

// holds returns the media that a package's types and constructors lead to.
func (l *Libraries) holds(pkg *source.Package) Medium {
	media, ok := l.program.holds[pkg]
	if !ok {
		search := typeSearch{Libraries: l, seen: map[sighting]bool{}}
		for _, name := range pkg.Types.Scope().Names() {
			obj := pkg.Types.Scope().Lookup(name)
			if _, isType := obj.(*types.TypeName); isType || obj.Exported() {
				media |= search.in(obj.Type())
			}
		}
		if wordlist.Has(embeddedEngines, pkg.Types.Name()) {
			media |= SQL
		}
		l.program.holds[pkg] = media
	}
	return media
}

// heldBy returns the media that one type leads to, even behind an interface.
func (l *Libraries) heldBy(t types.Type) Medium {
	return typeSearch{Libraries: l, seen: map[sighting]bool{}, implementers: true}.in(t)
}

type typeSearch struct {
	*Libraries
	seen map[sighting]bool
	// passed is set within a signature, where a file does not count: it is judged where it was opened.
	passed bool
	// implementers asks for what the types beside an interface hold, if they implement it.
	implementers bool
}

type sighting struct {
	*types.Named
	passed bool
}

func (s typeSearch) in(t types.Type) (media Medium) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return s.inNamed(t.Origin())
	case interface{ Elem() types.Type }:
		return s.in(t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			if media |= s.in(field.Type()); wordlist.Has("io.ReadWriteCloser io.ReadWriter io.WriteCloser", field.Type().String()) {
				media |= Wire // whatever the stream is, the caller does not see it again
			}
		}
	case *types.Interface:
		for method := range t.Methods() {
			media |= s.in(method.Type())
		}
	case *types.Signature:
		s.passed = true
		media = (s.in(t.Params()) | s.in(t.Results())) &^ Disk
	case *types.Tuple:
		for v := range t.Variables() {
			media |= s.in(v.Type())
		}
	}
	return media
}

func (s typeSearch) inNamed(t *types.Named) Medium {
	if t.Obj().Pkg() == nil || s.seen[sighting{t, s.passed}] {
		return 0
	}
	path := t.Obj().Pkg().Path()
	if medium := connections[path+"."+t.Obj().Name()]; medium != 0 || s.role(Func{Package: path}) != Entered {
		return medium
	}
	s.seen[sighting{t, s.passed}] = true
	return s.in(t.Underlying()) | s.inImplementers(t)
}

func (s typeSearch) inImplementers(t *types.Named) (media Medium) {
	iface, ok := t.Underlying().(*types.Interface)
	if pkg := s.program.Of(t.Obj()); s.implementers && ok && iface.NumMethods() > 0 && pkg != nil {
		for _, named := range realOnes(pkg.Implementers(iface, iface.Method(0).Name())) {
			media |= s.inNamed(named)
		}
	}
	return media
}
