package sqltext

// What a verdict asks to have remembered.
const (
	temporaryKey = "sql: temporary "
	attachedKey  = "sql: attached"
	readOnlyKey  = "sql: read-only transaction"
	begunKey     = "sql: transaction"
	// mixedKey says that not all of a path's transactions are read-only. They cannot be told apart.
	mixedKey = "sql: mixed transactions"
)

// ReadOnlyUse is the Detail of an [external.Use] of a statement in a session that refuses writes.
const ReadOnlyUse = "read-only"

// Session is what is known of the connection that a text is sent on.
type Session struct {
	Dialect Dialect
	// ReadOnly says that the server refuses writes on this connection.
	ReadOnly bool
	// Transaction says that the text runs in a transaction, which its beginning or an earlier text may have made read-only.
	Transaction bool
	// Private says that the database is in memory or in the handler's own file.
	Private bool
	// Recalls is [external.Call.Recalls], or nil.
	Recalls func(key string) bool
}

// RefusesWrites reports whether the session is read-only, from its start or by an earlier statement.
func (s Session) RefusesWrites() bool {
	return s.ReadOnly || s.Transaction && s.recalls(begunKey) && s.recalls(readOnlyKey) && !s.recalls(mixedKey)
}

// Begin returns what to remember of a call that begins a transaction. SQLite has no read-only ones.
func (s Session) Begin(readOnly bool) (remember []string) {
	readOnly = readOnly && s.Dialect != SQLite
	if s.recalls(begunKey) && (!readOnly || !s.recalls(readOnlyKey)) {
		remember = append(remember, mixedKey)
	}
	if readOnly {
		remember = append(remember, readOnlyKey)
	}
	return append(remember, begunKey)
}

func (s Session) recalls(key string) bool { return s.Recalls != nil && s.Recalls(key) }
