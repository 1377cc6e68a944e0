//go:build !extra

package main

const tagged = "Nothing is wrong without the tag."
