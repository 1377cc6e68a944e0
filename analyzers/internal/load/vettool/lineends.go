package vettool

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/report/fix"
)

// childVariable marks the process that fixInChild starts.
const childVariable = "RTAVET_FIX_CHILD"

// wouldLoseLineEnds reports whether unitchecker would turn CRLF into LF in a file that it fixes.
func (c config) wouldLoseLineEnds() bool {
	return !c.VetxOnly && c.FixArchive != "" && os.Getenv(childVariable) == "" && slices.ContainsFunc(c.GoFiles, hasCRLF)
}

// fixInChild runs unitchecker, which never returns, in a process of its own, and then mends the files it wrote.
func fixInChild(archive string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	child := exec.Command(self, os.Args[1:]...)
	child.Env, child.Stdout, child.Stderr = append(os.Environ(), childVariable+"=1"), os.Stdout, os.Stderr
	if err := child.Run(); err != nil {
		return err
	}
	return mendArchive(archive)
}

func hasCRLF(file string) bool {
	src, _ := os.ReadFile(file) // unitchecker says why not
	return bytes.Contains(src, []byte("\r\n"))
}

func mendArchive(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // its names are absolute by design
		return err
	}
	var mended bytes.Buffer
	w := zip.NewWriter(&mended)
	errs := []error{w.SetComment(archive.Comment)}
	for _, file := range archive.File {
		errs = append(errs, mendFile(w, file))
	}
	if err := errors.Join(append(errs, w.Close())...); err != nil {
		return err
	}
	return os.WriteFile(path, mended.Bytes(), 0o600)
}

func mendFile(w *zip.Writer, file *zip.File) error {
	original, err := os.ReadFile(file.Name)
	if err != nil {
		return err
	}
	r, err := file.Open()
	if err != nil {
		return err
	}
	defer r.Close()
	fixed, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	entry, err := w.Create(file.Name)
	if err != nil {
		return err
	}
	_, err = entry.Write(fix.SavedLike(original, fixed))
	return err
}
