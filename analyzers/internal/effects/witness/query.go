package witness

import (
	"regexp"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

var (
	quoted = regexp.MustCompile(`'[^']*'|"[^"]*"|` + "`[^`]*`")
	// A search for the words "drop everything" is no statement, so a verb needs capitals or the keyword that goes with it.
	writingStatement = regexp.MustCompile(`^((CREATE|MERGE|DROP|ALTER|TRUNCATE|INSERT|UPSERT|UPDATE|DELETE|REMOVE)\b[ (]|` +
		`(?i:(insert|upsert|merge) into|delete from|update \S+ set|(drop|create|alter|truncate) (table|database|index|schema|view))\b)`)
	readingStatement = regexp.MustCompile(`^(MATCH|OPTIONAL|UNWIND|RETURN|FOR|LET|WITH|SELECT|SHOW)\b`)
	writingClause    = regexp.MustCompile(`(^|[^.\w$@:])(CREATE|MERGE|DELETE|SET|REMOVE|INSERT|UPSERT|UPDATE|REPLACE|DROP)\s`)
	doubtfulClause   = regexp.MustCompile(`(?i)(^|[^.\w$@:])(create|merge|delete|set|remove|insert|upsert|update|replace|drop|call|into|load|foreach)\b|` + external.Hole)
)

// Statement reads a text in one of the languages that follow SQL's words, such as Cypher, AQL, N1QL and InfluxQL.
func Statement(text string) Testimony {
	text = strings.Join(strings.Fields(quoted.ReplaceAllString(text, "''")), " ")
	switch {
	case writingStatement.MatchString(text):
		return Testimony{Writes, words(text)[0]}
	case !readingStatement.MatchString(text):
		return Testimony{}
	}
	if clause := writingClause.FindStringSubmatch(strings.ReplaceAll(text, "FOR UPDATE", "")); clause != nil {
		return Testimony{Writes, strings.ToLower(clause[2])}
	} else if doubtfulClause.MatchString(text) {
		return Testimony{}
	}
	return Testimony{Reads, words(text)[0]}
}
