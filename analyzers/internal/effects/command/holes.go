package command

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
)

// Role is what a program takes an unknown part of its command for.
type Role int

const (
	// Harmless is data: a flag's value, a script's positional argument, or an operand that names no file.
	Harmless Role = iota
	// UnknownProgram is an argument of a program or subcommand that is not known, so nothing can be said.
	UnknownProgram
	// Program is in the name of the program to run, also behind a wrapper such as sudo.
	Program
	// Subcommand chooses what the program does.
	Subcommand
	// Script is in a shell's script, also one that ssh sends or a flag holds. See [Place.Quote].
	Script
	// Code is in the text of another language that can write or run something: python -c, awk, sed, a Redis script.
	Code
	// SQL is in a statement for a database's client. See [Place.SQL].
	SQL
	// Option can start with a dash where the program reads flags, and one of its flags writes or runs something. See [Place.Option].
	Option
	// FileRead is in an operand that names a file to read or list.
	FileRead
	// FileWritten is in the name of a file that is written or removed.
	FileWritten
	// URL is in an operand that is fetched.
	URL
)

// Stdin is the [Place.Word] of a hole in a command's input.
const Stdin = -1

// Place says where one [external.Hole] of a command stands. It supposes that the other holes are plain data.
type Place struct {
	// Word indexes Argv, or is [Stdin]. Hole counts the holes before this one in that text.
	Word, Hole int
	Role       Role
	// Program names the innermost program that gets it, with its subcommands: "git diff".
	Program string

	// Quote is the quote that a Script's hole stands in: ', " or none. See [Place.Escapes].
	Quote string
	// SQL and Dialect are the place within a statement, and ReadOnly says that the client refuses writes.
	SQL      sqltext.Place
	Dialect  sqltext.Dialect
	ReadOnly bool
	// Option names a flag that writes or runs something, and Otherwise is the role of a text that starts with no dash.
	Option    string
	Otherwise Role
	// Doubtful marks an Option, FileRead or URL right after a long flag that may take it for its value. That is worth a note at most.
	Doubtful bool
}

// Escapes returns the characters that make code of a text in a Script. One that holds none of them stays within its word.
func (p Place) Escapes() string {
	switch p.Quote {
	case "'":
		return "'"
	case `"`:
		return "\"$`\\"
	}
	return "'\"$`\\;&|<>()*?[]{}~#! \t\n"
}

// mark follows the one hole that is being placed, through every split and join of its word.
const (
	mark   = "\uE0FF"
	marked = external.Hole + mark
)

// maxHoles bounds the holes that are placed, as each takes one reading. Later ones are UnknownProgram.
const maxHoles = 256

// Holes returns the place of each hole in a command's Argv and then its Stdin, in order.
func Holes(c Command) (places []Place) {
	texts := append(replaced(c.Argv, mark, ""), strings.ReplaceAll(c.Stdin, mark, ""))
	for i, text := range texts {
		pieces := strings.SplitAfter(text, external.Hole)
		for n := range len(pieces) - 1 {
			place := Place{Role: UnknownProgram}
			if len(places) < maxHoles {
				texts[i] = strings.Join(pieces[:n+1], "") + mark + strings.Join(pieces[n+1:], "")
				place = locate(Command{Argv: texts[:len(c.Argv)], Dir: c.Dir, Stdin: texts[len(c.Argv)]})
			}
			if place.Word, place.Hole = i, n; i == len(c.Argv) {
				place.Word = Stdin
			}
			places = append(places, place)
		}
		texts[i] = text
	}
	return places
}

func isMarked(text string) bool { return strings.Contains(text, mark) }
