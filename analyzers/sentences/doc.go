// Package sentences defines the sentences analyzer.
//
// # Analyzer sentences
//
// sentences: report flags and command lines in the text that handlers word
//
// Each string literal with a space in it, or sum that holds one, is held to the spelling rule for text
// at a terminal. Word a call through the methods of plugin.Surface instead. The values of an input
// (its default, its options, an example's) are no sentences. Nothing waives these rules.
package sentences

import _ "embed"

//go:embed doc.go
var doc string
