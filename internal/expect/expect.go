// Package expect holds the checks that many packages' tests make.
package expect

import (
	"os"
	"strings"
	"testing"
)

// NoError ends the test on an error.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Contains fails the test for each part that the text lacks.
func Contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%.4000s", part, text)
		}
	}
}

// Lacks fails the test for each part that the text contains.
func Lacks(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("want no %q in:\n%.4000s", part, text)
		}
	}
}

// File returns the text of a file, and ends the test if there is none.
func File(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	NoError(t, err)
	return string(data)
}
