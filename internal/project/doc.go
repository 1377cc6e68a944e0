// Package project holds the tests of the repository as a whole.
package project
