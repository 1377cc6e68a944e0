// Package bench holds the benchmarks that set rtavet beside the other ways to a verdict.
//
// Each reports ratios of medians from one run, in which the commands take turns:
//
//	go test ./bench -run '^$' -bench . -benchtime 9x -timeout 30m
//
// The -seed flag chooses other generated plugins.
package bench
