// Rtavet checks rta plugins without running them, by itself or as go vet's -vettool.
package main

import (
	"os"

	"github.com/rtakit/rta/analyzers/vetcmd"
)

func main() { os.Exit(vetcmd.Main()) }
