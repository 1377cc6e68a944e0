package main

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// logFile escapes the hive's name, which an agent chooses, so that it cannot lead out of the book.
func logFile(req plugin.Request) string {
	return filepath.Join(req.String("book"), url.PathEscape(req.String("hive"))+".log")
}

func readEntries(name string) ([]string, error) {
	data, err := os.ReadFile(name)
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' }), err
}

func appendEntry(name, entry string) error {
	log, err := os.OpenFile(name, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(log, entry)
	return errors.Join(err, log.Close())
}
