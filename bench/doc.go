// Package bench holds the benchmarks that run rtavet and rta on generated plugins.
// "make bench" runs them with all the others. SEED chooses other plugins.
package bench
