package supervisor

import (
	"errors"
	"io"
	"os"
	"strconv"
)

// Mode says how the supervisor confines the plugin.
type Mode string

// The modes.
const (
	// Plain does nothing: the plugin is unconfined, or its command line confines it.
	Plain Mode = "plain"
	// Landlocked enters the Landlock ruleset that is descriptor 4.
	Landlocked Mode = "landlocked"
	// Covered is for a supervisor in a mount namespace of its own, which its steps arrange.
	Covered Mode = "covered"
	// Probe starts nothing. It prints why Covered cannot work, if it cannot.
	Probe Mode = "probe"
)

// Op is what a Step does to its path.
type Op string

// All but Launch are for the mode Covered.
const (
	// Launch starts the plugin.
	Launch Op = "launch"
	// Cover mounts something over the path that refuses every access. It skips a path that is absent.
	Cover Op = "cover"
	// Empty mounts an empty file system over a directory, for MakeDir and MakeFile to fill.
	Empty    Op = "empty"
	MakeDir  Op = "mkdir"
	MakeFile Op = "mkfile"
	// Hold remembers the file at the path, and Restore mounts it there again.
	Hold    Op = "hold"
	Restore Op = "restore"
	// Bind mounts the step's source on the path.
	Bind     Op = "bind"
	ReadOnly Op = "readonly"
	// Enter changes to the directory, or as far towards it as is possible.
	Enter Op = "enter"
)

// Step is one instruction from the host, on the supervisor's standard input.
type Step struct {
	Op           Op
	Path, Source string
}

// lengthDigits is the width of the decimal length before each field of a step.
const lengthDigits = 8

// Encode returns the steps as the supervisor reads them.
func Encode(steps ...Step) (data []byte) {
	for _, s := range steps {
		for _, field := range []string{string(s.Op), s.Path, s.Source} {
			length := "00000000" + strconv.Itoa(len(field))
			data = append(data, length[len(length)-lengthDigits:]+field...)
		}
	}
	return data
}

func readStep() (Step, error) {
	op, opErr := readField()
	path, pathErr := readField()
	source, sourceErr := readField()
	return Step{Op(op), path, source}, errors.Join(opErr, pathErr, sourceErr)
}

func readField() (string, error) {
	digits := make([]byte, lengthDigits)
	if _, err := io.ReadFull(os.Stdin, digits); err != nil {
		return "", err
	}
	length, _ := strconv.Atoi(string(digits)) // the host wrote it
	field := make([]byte, length)
	_, err := io.ReadFull(os.Stdin, field)
	return string(field), err
}

// followSteps carries them out until the one that says to launch.
func followSteps() error {
	for {
		s, err := readStep()
		if err != nil || s.Op == Launch {
			return err
		}
		if err := s.run(); err != nil {
			return &os.PathError{Op: "it could not be confined: " + string(s.Op), Path: s.Path, Err: err}
		}
	}
}
