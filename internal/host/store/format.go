package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

// ErrUnreadable is wrapped by the error for a damaged or foreign document.
var ErrUnreadable = errors.New("cannot be read")

type document[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Encode returns a value as a document of that format version.
func Encode[T any](version int, value T) ([]byte, error) {
	data, err := json.Marshal(document[T]{version, value})
	return append(data, '\n'), err
}

// Decode reads what Encode wrote. It refuses an unknown key, so that a damaged
// one does not pass for an empty document.
func Decode[T any](data []byte, version int) (value T, err error) {
	var doc document[json.RawMessage]
	if err := json.Unmarshal(data, &doc); err != nil {
		return value, err
	}
	if doc.Version != version {
		return value, fmt.Errorf("it has format version %d, and this rta reads version %d", doc.Version, version)
	}
	if doc.Data == nil || string(doc.Data) == "null" && !isNull(value) {
		return value, errors.New("it holds no data")
	}
	decoder := json.NewDecoder(bytes.NewReader(doc.Data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		return *new(T), err
	}
	return value, nil
}

func isNull(value any) bool {
	data, _ := json.Marshal(value)
	return string(data) == "null"
}

// Read reads a document once. For a missing file the error is fs.ErrNotExist.
func Read[T any](path string, version int) (value T, err error) {
	data, err := os.ReadFile(path)
	if err == nil {
		value, err = Decode[T](data, version)
	}
	return value, unreadable(path, err)
}

func unreadable(path string, err error) error {
	if err == nil || errors.Is(err, os.ErrNotExist) {
		return err
	}
	return fmt.Errorf("%s %w: %w", path, ErrUnreadable, err)
}
