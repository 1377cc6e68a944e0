package calls

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// Formats has the calls of fmt and errors, and those that fill a buffer.
var Formats = []Case{
	{KnownOnly: true, Run: func(a Args) string { return say(fmt.Sprintf(a.Verb, a.S)) }},
	{Run: func(a Args) string { return say(fmt.Sprintf(a.Verb, a.N)) }},
	{Run: func(a Args) string { return say(fmt.Sprintf(a.Verb, uint8(a.N))) }},
	{Inexact: true, Run: func(a Args) string {
		return say(fmt.Sprintf(a.Verb, a.F), fmt.Sprintf(a.Verb, float32(a.F)), fmt.Sprintf(a.Verb, a.I > 0), fmt.Sprintf(a.Verb, nil))
	}},
	{KnownOnly: true, Inexact: true, Run: func(a Args) string {
		return say(fmt.Sprintf(a.Verb, a.L), fmt.Sprintf(a.Verb, []byte(a.S)), fmt.Sprintf(a.Verb, map[string]int{a.S: 1, "c": 2}))
	}},
	{KnownOnly: true, Inexact: true, Run: func(a Args) string {
		return say(fmt.Sprintf(a.Verb, level(a.I)), fmt.Sprintf(a.Verb, []level{1}), fmt.Sprintf(a.Verb, errors.New(a.S)), fmt.Sprintf(a.Verb, (*failure)(nil)))
	}},
	{Inexact: true, Run: func(a Args) string {
		return say(fmt.Sprintf(a.Verb, []string(nil)), fmt.Sprintf(a.Verb, map[int]int(nil)), fmt.Sprintf(a.Verb, []byte(nil)), fmt.Sprintf(a.Verb, []octet{1}))
	}},
	{Inexact: true, Run: func(a Args) string {
		return say(fmt.Sprintf("%[2]s %s|%[1]d%%", a.I, a.S, a.T), fmt.Sprintf("%*d|%.*f", a.I, a.J, a.J, a.F))
	}},
	{KnownOnly: true, Inexact: true, Run: func(a Args) string { return say(fmt.Sprintf(a.S+"%s"+a.T, a.U)) }},
	{Run: func(a Args) string {
		return say(fmt.Sprint(a.I, a.J, a.S, a.F, level(1), a.I > 0), string(fmt.Appendf([]byte(a.S), "%d", a.N)))
	}},
	{Run: func(a Args) string { return say((*nilSafe)(nil), &nilSafe{a.S}, (*failure)(nil)) }},
	{Run: func(a Args) string {
		err := fmt.Errorf("%v: %w", errA, errB)
		return say(err, errors.Is(err, errA), errors.Is(err, errB))
	}},
	{Run: func(a Args) string {
		err := fmt.Errorf("%[1]w %[2]v %[1]v", pick(a.I), pick(a.J))
		return say(err, errors.Is(err, errA), errors.Is(err, errB))
	}},
	{Run: func(a Args) string {
		err := fmt.Errorf("%w and %w", pick(a.I), pick(a.J))
		return say(err, errors.Is(err, errA), errors.Is(err, io.EOF))
	}},
	{Inexact: true, Run: func(a Args) string {
		return say(errors.Unwrap(fmt.Errorf("%w", pick(a.I))) == errA, fmt.Errorf("%w", a.S))
	}},
	{Run: func(a Args) string {
		err := errors.Join(pick(a.I), pick(a.J))
		return say(err == nil, errors.Is(err, errA), errors.Is(err, nil))
	}},
	{Inexact: true, Run: func(a Args) string { return say(errors.Join(pick(a.I), pick(a.J))) }},
	{Run: func(a Args) string {
		var f *failure
		found := errors.As(errors.Join(pick(a.I), fmt.Errorf("%w", pick(a.J))), &f)
		return say(found, f)
	}},
	{Run: func(a Args) string {
		_, found := errors.AsType[*failure](pick(a.I))
		return say(found)
	}},
	{Run: func(a Args) string {
		var p *fs.PathError
		found := errors.As(fmt.Errorf("%w %w", pick(a.I), &fs.PathError{Op: a.S, Err: errA}), &p)
		return say(found, p.Op)
	}},
	{Run: func(a Args) string {
		var n *strconv.NumError
		_, err := strconv.Atoi(a.S)
		return say(errors.As(err, &n), errors.Is(err, strconv.ErrSyntax), errors.Is(err, strconv.ErrRange))
	}},
	{Inexact: true, Run: func(a Args) string {
		return say(errors.Is(&fs.PathError{Err: pick(a.I)}, errA), errors.Is(syscall.ENOENT, fs.ErrNotExist), errors.Is(os.ErrNotExist, fs.ErrNotExist))
	}},
	{Inexact: true, Run: func(a Args) string {
		return say(os.IsNotExist(pick(a.I)), os.IsExist(pick(a.I)), os.IsPermission(pick(a.I)))
	}},
	{Run: func(a Args) string {
		var b strings.Builder
		b.Grow(1)
		b.WriteString(a.U)
		b.Reset()
		b.WriteString(a.S)
		b.WriteByte(byte(a.R))
		b.WriteRune(a.R)
		b.Write([]byte(a.T))
		return say(b.String(), b.Len())
	}},
	{Run: func(a Args) string {
		b := bytes.NewBufferString(a.U)
		b.Grow(1)
		b.Reset()
		b.WriteString(a.S)
		b.WriteByte(byte(a.R))
		b.WriteRune(a.R)
		b.Write([]byte(a.T))
		return say(b.String(), b.Len(), string(b.Bytes()))
	}},
	{Run: func(a Args) string {
		b := bytes.NewBuffer([]byte(a.S))
		fmt.Fprint(b, a.I)
		fmt.Fprintf(b, "%d", a.J)
		fmt.Fprintln(b, a.T)
		io.WriteString(b, a.U)
		return say(b.String())
	}},
	{Run: func(a Args) string {
		var b strings.Builder
		strings.NewReplacer("a", a.T).WriteString(&b, a.S)
		return say(b.String())
	}},
	{Run: func(a Args) string { return say((*bytes.Buffer)(nil).String()) }},
	{Inexact: true, Run: func(a Args) string {
		var b strings.Builder
		strings.NewReader(a.S).WriteTo(&b)
		return say(b.String())
	}},
	{Inexact: true, Run: func(a Args) string {
		var to bytes.Buffer
		from := bytes.NewBufferString(a.S)
		from.WriteTo(&to)
		return say(to.String(), from.Len())
	}},
	{Inexact: true, Run: func(a Args) string {
		var b strings.Builder
		w := base64.NewEncoder(base64.StdEncoding, &b)
		b.Reset()
		w.Write([]byte(a.S))
		w.Close()
		return say(b.String())
	}},
	{Inexact: true, Run: func(a Args) string {
		var b bytes.Buffer
		l := log.New(&b, "", 0)
		b.WriteString(a.T)
		l.Print(a.S)
		return say(b.String())
	}},
	{Inexact: true, Run: func(a Args) string {
		var b bytes.Buffer
		w := bufio.NewWriter(&b)
		w.WriteString(a.S)
		before := b.Len() == 0
		w.Flush()
		return say(before, b.Len() == 0)
	}},
	{Inexact: true, Run: func(a Args) string {
		var b, c strings.Builder
		io.WriteString(io.MultiWriter(&b, &c), a.S)
		return say(b.String(), c.String())
	}},
	{Inexact: true, Run: func(a Args) string {
		var b bytes.Buffer
		json.NewEncoder(&b).Encode(a.S)
		return say(b.String())
	}},
	{Inexact: true, Run: func(a Args) string {
		b := bytes.NewBufferString(a.S)
		io.Copy(io.Discard, b)
		return say(b.Len())
	}},
}
