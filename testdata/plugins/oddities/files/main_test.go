package main

import (
	"testing"

	"github.com/this-is-tobi/rta/pkg/sdk/sdktest"
)

func TestConformance(t *testing.T) {
	t.Log("a test may say --limit")
	sdktest.Check(t, declare(),
		sdktest.Skip(sdktest.RuleSpelling, waivedID, "the flag is curl's"),
		sdktest.Skip(sdktest.RuleSpelling, "files.gone", "it was removed"), // expect: spelling
		sdktest.Skip(sdktest.RuleWording, "files.crlf", ""),                // expect: wording
	)
}
