package guard

// Guard is a parent's watch over one process.
type Guard interface {
	// Start begins to judge the started process, or returns why it cannot.
	Start(pid int) error
	// Sees reports whether the guard can say what it stopped.
	Sees() bool
	// Tried reports whether Acts has something to return.
	Tried() bool
	// Acts returns what was stopped since it was last called.
	Acts() []Act
	// Touched reports whether anything in the policy's directories may have been changed, ever.
	Touched() bool
	// Children names the programs that were started under the guard and still run.
	Children() []string
	// Dismiss kills those programs, and lets the process end what it started before, and write its coverage.
	Dismiss()
	// Close ends the judging. From then on, every watched call fails.
	Close()
}

// Blind returns the guard of a process that is confined by other means, or not at all.
func Blind() Guard { return blind{} }

type blind struct{}

func (blind) Start(int) error    { return nil }
func (blind) Sees() bool         { return false }
func (blind) Tried() bool        { return false }
func (blind) Acts() []Act        { return nil }
func (blind) Touched() bool      { return true }
func (blind) Children() []string { return nil }
func (blind) Dismiss()           {}
func (blind) Close()             {}
