package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// Patience is how long a lock is waited for in silence.
const Patience = 2 * time.Second

// ErrHeld says that a lock was not to be had within Patience.
var ErrHeld = errors.New("another process holds its lock")

// Lock waits for the lock that guards path against other goroutines and
// processes. It creates the directory, owner-only, if need be.
func Lock(path string) (unlock func(), err error) {
	defer time.AfterFunc(Patience, func() { slog.Warn("waiting for another rta to release a lock", "lock", path+".lock") }).Stop()
	return acquire(path, (*flock.Flock).Lock)
}

// LockSoon is Lock for what must not wait: it gives up after Patience.
func LockSoon(path string) (unlock func(), err error) {
	return acquire(path, func(lock *flock.Flock) error {
		ctx, cancel := context.WithTimeout(context.Background(), Patience)
		defer cancel()
		_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
		if errors.Is(err, context.DeadlineExceeded) {
			return ErrHeld
		}
		return err
	})
}

func acquire(path string, take func(*flock.Flock) error) (unlock func(), err error) {
	if err := MkdirAll(filepath.Dir(path)); err != nil {
		return nil, err
	}
	lock := flock.New(path+".lock", flock.SetPermissions(0o600))
	if err := take(lock); err != nil {
		return nil, fmt.Errorf("locking %s: %w", path, err)
	}
	return func() { _ = lock.Close() }, nil
}

// Conflicts reports whether a process holds a lock on the file that keeps out one
// of that kind, syscall.LOCK_SH or LOCK_EX. That tells whether its holder is alive.
func Conflicts(path string, kind int) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	return errors.Is(syscall.Flock(int(f.Fd()), kind|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
