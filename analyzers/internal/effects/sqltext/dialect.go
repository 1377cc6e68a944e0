package sqltext

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// Dialect decides where a text's strings and comments end.
type Dialect int

// The dialects. A text in AnyDialect is read in each of the others.
const (
	AnyDialect Dialect = iota
	Postgres
	MySQL
	SQLite
	// Standard is for SQL Server and Oracle. It is read as SQLite is.
	Standard
)

// DialectOf returns the dialect of a database/sql driver, given its name.
func DialectOf(driver string) Dialect {
	switch driver = strings.ToLower(driver); {
	case wordlist.Has("pgx* postgres*", driver):
		return Postgres
	case wordlist.Has("mysql mariadb", driver):
		return MySQL
	case wordlist.Has("sqlite* libsql", driver):
		return SQLite
	case wordlist.Has("sqlserver mssql azuresql oracle godror", driver):
		return Standard
	}
	return AnyDialect
}

// readings returns the text's tokens in each dialect that it may be written in.
// Those in which it is malformed count only if it is malformed in all.
func readings(text string, dialect Dialect) [][]token {
	if dialect != AnyDialect {
		if tokens, wellFormed := lex(text, dialect); wellFormed {
			return [][]token{tokens}
		}
	}
	var sound, all [][]token
	for _, d := range []Dialect{Postgres, MySQL, SQLite} {
		tokens, wellFormed := lex(text, d)
		if all = append(all, tokens); wellFormed {
			sound = append(sound, tokens)
		}
	}
	if len(sound) == 0 {
		return all
	}
	return sound
}
