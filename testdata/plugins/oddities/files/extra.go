//go:build extra

package main

const tagged = "Good" + "\x00"
