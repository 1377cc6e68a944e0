package record

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/rtakit/rta/internal/host/store"
)

// Log appends to the record. Any number of goroutines and processes may do so at once.
type Log struct {
	dir         string
	segmentSize int64

	mu   sync.Mutex
	file *os.File // the current segment, when last seen
	info fs.FileInfo
	end  int64 // where this Log's last line in it ended
}

// Open returns the record kept under a data directory. It touches nothing.
func Open(data string) *Log { return &Log{dir: filepath.Join(data, "record"), segmentSize: 8 << 20} }

// Dir returns the directory that holds the record.
func (l *Log) Dir() string { return l.dir }

func (l *Log) current() string { return filepath.Join(l.dir, "current.jsonl") }

// Append adds an entry that survives the death of this process.
func (l *Log) Append(e Entry) error { return l.add(e, false) }

// Commit adds an entry that also survives the death of the machine.
func (l *Log) Commit(e Entry) error { return l.add(e, true) }

// Close releases the file that the Log holds between entries.
func (l *Log) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.drop()
}

func (l *Log) add(e Entry, durable bool) error {
	e.Version, e.Time = version, time.Now().UTC()
	line, err := json.Marshal(e)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	size, err := l.acquire()
	if err != nil {
		return err
	}
	defer l.flock(syscall.LOCK_UN) //nolint:errcheck // it cannot fail on an open file
	return l.write(size, append(line, '\n'), durable)
}

func (l *Log) write(size int64, line []byte, durable bool) error {
	if l.torn(size) {
		line = append([]byte{'\n'}, line...)
	}
	_, err := l.file.Write(line)
	if err == nil && durable {
		err = l.file.Sync()
	}
	if err != nil {
		_ = l.file.Truncate(size) // if this fails too, the next writer finds the line torn
		return err
	}
	l.end = size + int64(len(line))
	return nil
}

// torn reports whether another writer died in the middle of the last line.
func (l *Log) torn(size int64) bool {
	if size == 0 || size == l.end {
		return false
	}
	var last [1]byte
	_, err := l.file.ReadAt(last[:], size-1)
	return err != nil || last[0] != '\n'
}

// acquire locks the current segment and returns its size.
func (l *Log) acquire() (int64, error) {
	for {
		if err := l.lockFile(); err != nil {
			return 0, err
		}
		now, err := os.Stat(l.current())
		if err == nil && os.SameFile(now, l.info) {
			if now.Size() < l.segmentSize {
				return now.Size(), nil
			}
			err = l.rotate()
		} else if errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
		l.drop() // it has been rotated, here or elsewhere
		if err != nil {
			return 0, err
		}
	}
}

func (l *Log) lockFile() (err error) {
	if l.file == nil {
		err = l.open()
	}
	if err == nil {
		err = l.flock(syscall.LOCK_EX)
	}
	if err != nil {
		l.drop()
	}
	return err
}

func (l *Log) open() (err error) {
	if err := store.MkdirAll(l.dir); err != nil {
		return err
	}
	if l.file, err = os.OpenFile(l.current(), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600); err != nil {
		return err
	}
	if l.info, err = l.file.Stat(); err != nil {
		return err
	}
	return store.SyncDir(l.dir)
}

// flock locks the open segment itself, which spares each entry the opening of a lock file.
func (l *Log) flock(how int) error { return syscall.Flock(int(l.file.Fd()), how) }

func (l *Log) drop() {
	if l.file != nil {
		_ = l.file.Close()
	}
	l.file, l.end = nil, 0
}
