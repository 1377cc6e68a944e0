// Package suitetest holds the tests that run all the analyzers together, on the samples under testdata.
package suitetest
