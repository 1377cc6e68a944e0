package console

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// open returns the standard output of the parent, if that is the go command.
func open() (*os.File, error) {
	parent := fmt.Sprint("/proc/", os.Getppid())
	if program, _ := os.Readlink(parent + "/exe"); filepath.Base(program) != "go" {
		return nil, errors.ErrUnsupported
	}
	// A pipe or a terminal can be opened anew. In a file, the go command would then write over the text.
	if info, err := os.Stat(parent + "/fd/1"); err == nil && info.Mode()&(os.ModeNamedPipe|os.ModeCharDevice) != 0 {
		return os.OpenFile(parent+"/fd/1", os.O_WRONLY|unix.O_NOCTTY|unix.O_NONBLOCK, 0)
	}
	process, err := unix.PidfdOpen(os.Getppid(), 0)
	if err != nil {
		return nil, err
	}
	defer unix.Close(process)
	fd, err := unix.PidfdGetfd(process, 1, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "go's output"), nil
}
