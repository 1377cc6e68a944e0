package mutation

import (
	"strings"
	"unicode"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

const (
	// clientTypes keeps the guess away from trees, caches and builders, whose methods have the same names.
	clientTypes = "*Client *client *Service *API *Api *Interface *Conn *Connection *Session *DB Tx *Bucket *Collection *Store *Producer *Publisher"
	writeVerbs  = "Put Create Delete Remove Destroy Drop Purge Update Upsert Insert Patch Upload Publish Revoke Restart Terminate Write"
	sqlMethods  = "Exec* MustExec* NamedExec* Query*"
)

// guess judges a method of a client that the table does not know.
func guess(call external.Call) external.Verdict {
	switch {
	case call.Type == "" || !matches(clientTypes, call.Type):
	case matches(sqlMethods, call.Name):
		return worse(queries(0)(call), queries(1)(call))
	case matches(writeVerbs, firstWord(call.Name)):
		return external.MayChange("calls " + call.Type + "." + call.Name + ", which is named like a write")
	}
	return external.Verdict{}
}

func firstWord(name string) string {
	if name == "" {
		return ""
	}
	if end := strings.IndexFunc(name[1:], unicode.IsUpper); end >= 0 {
		return name[:end+1]
	}
	return name
}
