// Package examples holds the plugins that the manual quotes, and the test that keeps the two in step.
package examples
