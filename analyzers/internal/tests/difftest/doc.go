// Package difftest generates declaration programs, runs them, and holds the interpreter to what they return.
//
// The default is a quick set. For more:
//
//	go test ./analyzers/internal/tests/difftest -programs 3000 -seed 1000 -timeout 1h
//
// With -run NoWrite it runs generated handlers, and holds the findings to the files that they write.
package difftest
