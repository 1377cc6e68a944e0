package record

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
)

// Writable says why the next entry would not reach the record, as far as it can
// tell without writing one.
func (l *Log) Writable() error {
	f, err := os.OpenFile(l.current(), os.O_WRONLY|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer f.Close()
	var disk syscall.Statfs_t
	if syscall.Fstatfs(int(f.Fd()), &disk) == nil && disk.Blocks > 0 && disk.Bavail == 0 {
		return fmt.Errorf("%s: %w", l.dir, syscall.ENOSPC)
	}
	return nil
}
