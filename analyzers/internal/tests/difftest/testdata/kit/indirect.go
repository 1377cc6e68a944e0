package kit

import (
	"context"
	"errors"
	"fmt"
)

type Writer func()

func (w Writer) Write(p []byte) (int, error) { w(); return len(p), nil }

type Speaker struct{ Do func() }

func (s Speaker) Speak() string                { s.Do(); return "" }
func (s Speaker) String() string               { return s.Speak() }
func (s Speaker) MarshalText() ([]byte, error) { return []byte(s.Speak()), nil }

var jobs, finished = make(chan func()), make(chan bool)

func init() {
	go func() {
		for job := range jobs {
			job()
			finished <- true
		}
	}()
}

func InBackground(do func()) { jobs <- do; <-finished }

func Descend(names []string, depth int, do func()) {
	if depth == 6 {
		do()
	} else if len(names) > 0 {
		Descend(names[1:], depth+1, do)
	}
}

type Key struct{}

func From(ctx context.Context) func() { return ctx.Value(Key{}).(func()) }

var ErrBusy, ErrNever = errors.New("busy"), errors.New("never")

type refusal struct{ cause error }

func (r *refusal) Error() string { return "refused" }
func (r *refusal) Unwrap() error { return r.cause }

func IsRefusal(err error) bool {
	var r *refusal
	return errors.As(err, &r)
}

func Weigh(pick string) (int, error) {
	if err := Ladder(pick); err != nil {
		return 0, fmt.Errorf("weighing: %w", err)
	}
	return 2, nil
}
