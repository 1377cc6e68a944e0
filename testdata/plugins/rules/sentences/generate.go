//go:build ignore

package main

const usage = "run with --out to choose the file"
