package diskcache

import (
	"crypto/rand"
	"fmt"
	"os"
	"runtime/debug"
)

// Program names the running code, for the keys of what it computes. It is read at
// start-up, before an upgrade can put another program under the same name.
var Program = func() string {
	path, err := os.Executable()
	file, statErr := os.Stat(path)
	if err != nil || statErr != nil {
		return rand.Text() // like no other
	}
	info, _ := debug.ReadBuildInfo()
	return fmt.Sprintln(path, file.Size(), file.ModTime().UnixNano(), info)
}()
