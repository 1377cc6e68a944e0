// Package library works out from a library's source what one of its functions can do.
//
// A [Summary] is evidence, not a verdict. It comes from a walk of the call graph that carries constants
// and the caller's own arguments down to the primitives, such as os.Remove and sql.DB.Exec, and
// prunes the branches that constants rule out. It does not follow values through memory. So it
// also gathers the constants that are handed on along the way, since a request's method is one,
// and says when it lost track. For go-github's
//
//	func (s *ActivityService) Star(ctx context.Context, owner, repo string) (*Response, error) {
//		req, err := s.client.NewRequest("PUT", fmt.Sprintf("user/starred/%v/%v", owner, repo), nil)
//		...
//		return s.client.Do(ctx, req, nil)
//	}
//
// it has the method PUT, the path user/starred/…/…, and the primitive net/http.Client.Do.
//
// Each walk starts afresh and sees only what its function's package imports, so a
// summary depends on nothing but that source, and is cached under its key.
package library

import "github.com/rtakit/rta/analyzers/internal/effects/library/outline"

// Func names a function, or a method of a type or an interface.
type Func struct{ Package, Type, Name string }

// Summary is what a function can do. Texts number the receiver 0 and the parameters from 1.
type Summary struct {
	// Unread says why the source could not be read. All else is then empty.
	Unread string
	// Stated is the word of the function's effect directive.
	Stated string
	// Params starts with the receiver.
	Params []Param
	// Result is the named type of the first result, without a Name.
	Result Func
	// Switched says that the result has a dry-run switch, which an option may have set.
	Switched bool
	// Fails says that the function takes a context or can report or panic with an error, as one that does I/O must.
	Fails bool
	// Mute says that it gives its caller nothing but an error, so that it can only be called for what it does.
	Mute bool
	// Feeds says that it returns a channel for its caller to send on.
	Feeds bool

	Primitives []Primitive
	// Methods are the HTTP methods that it hands on, nearest first.
	Methods []Method
	// Paths are the nearest texts that look like the path of a URL.
	Paths []string
	// Words are the constants, and the names of types and functions, that are near and hold a verb.
	Words []string
	// Command is the first text that it hands on itself.
	Command string

	// Lost says that it calls or writes to something that the walk could not name.
	Lost bool
	// Emits says that it writes to a stream or a channel, short of any guess.
	Emits bool
	// Holds is what its package, and each where it surely loses a call, keeps hold of. A lost call can act on no more.
	Holds Medium
	// Attached is what its receiver keeps hold of, and so what a goroutine behind that can act on.
	Attached Medium
	// Opens is what its first result keeps hold of.
	Opens Medium
	// Escapes says that, short of any guess, it calls into C or through an interface that is left for others to implement.
	Escapes bool
}

// Param is a parameter or the receiver.
type Param struct {
	Name string
	// Text is set for a string, and the others for the standard interfaces of their names.
	Text, Reader, Writer, Context bool
	// Switches names the fields of a struct that ask for a dry run.
	Switches []string
}

// Primitive is a call at which the walk stopped, for the caller to judge.
type Primitive struct {
	Func
	// Args starts with the receiver.
	Args  []outline.Text
	Reach outline.Reach
}

// Method is an HTTP method.
type Method struct {
	Name  string
	Reach outline.Reach
}

// Medium is a set of ways out of the process.
type Medium uint8

// The media.
const (
	HTTP Medium = 1 << iota
	SQL
	Wire
	Disk
	// Native is C, or anything at all.
	Native
)

// Role is what the walk does at a function.
type Role uint8

// The roles.
const (
	// Entered is a function whose source is read.
	Entered Role = iota
	// Recorded is a primitive.
	Recorded
	// Skipped is a function that changes nothing.
	Skipped
)

// Habit counts a package's functions that are named like reads and send HTTP requests.
type Habit struct {
	Reads, ByPost int
	// BesidePost counts those that send a GET and may send a POST as well, which is then a login.
	BesidePost int
}
