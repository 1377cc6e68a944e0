package supervisor

import "os"

// Mode says how the supervisor confines the plugin.
type Mode string

// The modes.
const (
	// Plain does nothing: the plugin is unconfined, or its command line confines it.
	Plain Mode = "plain"
	// Landlocked enters the Landlock ruleset that is descriptor 4.
	Landlocked Mode = "landlocked"
	// Covered is for a supervisor in a mount namespace of its own, which its steps arrange.
	Covered Mode = "covered"
	// Probe starts nothing. It prints why Covered cannot work, if it cannot.
	Probe Mode = "probe"
)

// Op is what a Step does to its path.
type Op string

// All but Launch are for the mode Covered.
const (
	// Launch starts the plugin.
	Launch Op = "launch"
	// Cover mounts something over the path that refuses every access. It skips a path that is absent.
	Cover Op = "cover"
	// Empty mounts an empty file system over a directory, for MakeDir and MakeFile to fill.
	Empty    Op = "empty"
	MakeDir  Op = "mkdir"
	MakeFile Op = "mkfile"
	// Hold remembers the file at the path, and Restore mounts it there again.
	Hold    Op = "hold"
	Restore Op = "restore"
	// Bind mounts the step's source on the path.
	Bind     Op = "bind"
	ReadOnly Op = "readonly"
	// Enter changes to the directory, or as far towards it as is possible.
	Enter Op = "enter"
)

// Step is one instruction from the host, on the supervisor's standard input.
type Step struct {
	Op           Op
	Path, Source string
}

// Encode ends each field with a NUL, which no path holds.
func Encode(steps ...Step) (data []byte) {
	for _, s := range steps {
		data = append(data, string(s.Op)+"\x00"+s.Path+"\x00"+s.Source+"\x00"...)
	}
	return data
}

// stepReader does without bufio, which imports unicode.
type stepReader struct {
	buffer [4096]byte
	unread []byte
}

func (r *stepReader) next() (s Step, err error) {
	for _, field := range []*string{(*string)(&s.Op), &s.Path, &s.Source} {
		if *field, err = r.field(); err != nil {
			break
		}
	}
	return s, err
}

func (r *stepReader) field() (string, error) {
	var text []byte
	for {
		for i, b := range r.unread {
			if b == 0 {
				text, r.unread = append(text, r.unread[:i]...), r.unread[i+1:]
				return string(text), nil
			}
		}
		text = append(text, r.unread...)
		n, err := os.Stdin.Read(r.buffer[:])
		if r.unread = r.buffer[:n]; err != nil {
			return "", err
		}
	}
}

// follow carries out steps until the one that says to launch.
func (r *stepReader) follow() error {
	for {
		s, err := r.next()
		if err != nil || s.Op == Launch {
			return err
		}
		if err := s.run(); err != nil {
			return &os.PathError{Op: "it could not be confined: " + string(s.Op), Path: s.Path, Err: err}
		}
	}
}
