package trust

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// stamp changes whenever a file's contents may have.
type stamp struct {
	Size  int64  `json:"size"`
	Inode uint64 `json:"inode"`
	Ctime int64  `json:"ctime"`
}

// sighting spares hashing a file again while its stamp stays the same.
type sighting struct {
	Stamp  stamp  `json:"stamp"`
	Digest string `json:"digest"`
}

func stampOf(path string) (stamp, error) {
	var stat unix.Stat_t
	if err := unix.Stat(path, &stat); err != nil {
		return stamp{}, &os.PathError{Op: "stat", Path: path, Err: err}
	}
	if stat.Mode&unix.S_IFMT != unix.S_IFREG {
		return stamp{}, fmt.Errorf("%s is not a regular file", path)
	}
	return stamp{Size: stat.Size, Inode: stat.Ino, Ctime: stat.Ctim.Nano()}, nil
}

// Digest returns the SHA-256 of a file, in hex.
func Digest(path string) (string, error) {
	seen, err := sight(path, io.Discard)
	return seen.Digest, err
}

// sight hashes the bytes that it copies. The stamp is taken first, so that a
// change made meanwhile forces another look.
func sight(path string, copyTo io.Writer) (sighting, error) {
	before, err := stampOf(path)
	if err != nil {
		return sighting{}, err
	}
	f, err := os.Open(path)
	if err != nil {
		return sighting{}, err
	}
	defer f.Close()
	hash := sha256.New()
	if _, err := io.Copy(io.MultiWriter(hash, copyTo), f); err != nil {
		return sighting{}, err
	}
	return sighting{before, hex.EncodeToString(hash.Sum(nil))}, nil
}
