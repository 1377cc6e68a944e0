//go:build !linux

package console

import "os"

func open() (*os.File, error) { return os.OpenFile("/dev/tty", os.O_WRONLY, 0) }
