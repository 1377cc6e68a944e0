// Package sentences defines the sentences analyzer.
//
// # Analyzer sentences
//
// sentences: report flags and command lines in the text that handlers write for their readers
//
// Each string literal with a space in it, or concatenation that holds one, is held to the spelling rule
// for text at a terminal. Name a call with the methods of plugin.Surface instead. The values of an input
// (its default, its options, an example's) do not count as sentences. Nothing waives these rules.
package sentences

import _ "embed"

//go:embed doc.go
var doc string
