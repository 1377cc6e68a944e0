// Package bench holds the benchmarks that run rtavet and rta on generated plugins.
// "make bench" runs them with all the others. The -seed flag chooses other plugins.
package bench
