package fs

import (
	"context"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
	"os"
	"strconv"
	"syscall"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func checksum(ctx context.Context, req plugin.Request) (view.View, error) {
	path, algorithm := req.String("path"), req.String("algorithm")
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // a named pipe would block
	if err != nil {
		return nil, failed(err)
	}
	defer f.Close()
	if info, err := f.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, failed(fmt.Errorf("%s is not a regular file", path))
	}
	defer context.AfterFunc(ctx, func() { _ = f.Close() })()
	sum := newHash(algorithm)
	size, err := io.Copy(sum, f)
	if err != nil {
		return nil, failed(err)
	}
	return view.KeyValue{Pairs: []view.Pair{
		{Key: "path", Value: path}, {Key: "bytes", Value: strconv.FormatInt(size, 10)}, {Key: algorithm, Value: hex.EncodeToString(sum.Sum(nil))},
	}}, nil
}

func newHash(algorithm string) hash.Hash {
	switch algorithm {
	case "sha512":
		return sha512.New()
	case "sha1":
		return sha1.New()
	case "md5":
		return md5.New()
	}
	return sha256.New()
}
