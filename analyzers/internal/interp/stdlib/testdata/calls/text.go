package calls

import (
	"bytes"
	"context"
	"math"
	"net"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Text has the calls of strings, strconv and their kin.
var Text = []Case{
	{Run: func(a Args) string {
		return say(strings.Clone(a.S), strings.Compare(a.S, a.T), strings.Count(a.S, a.T), strings.EqualFold(a.S, a.T))
	}},
	{Run: func(a Args) string {
		return say(strings.Contains(a.S, a.T), strings.HasPrefix(a.S, a.T), strings.HasSuffix(a.S, a.T))
	}},
	{Run: func(a Args) string {
		return say(strings.Contains(a.S+a.T+a.U, "a"), strings.HasPrefix(a.S+a.T, a.U), strings.HasSuffix(a.S+a.T, a.U))
	}},
	{Run: func(a Args) string {
		return say(strings.ContainsAny(a.S, a.T), strings.ContainsRune(a.S, a.R), strings.ContainsFunc(a.S, unicode.IsUpper))
	}},
	{Run: func(a Args) string { return say(strings.Cut(a.S, a.T)) }},
	{Run: func(a Args) string { return say(strings.CutPrefix(a.S+a.T, a.U)) }},
	{Run: func(a Args) string { return say(strings.CutSuffix(a.S, a.T)) }},
	{Run: func(a Args) string {
		return say(strings.Index(a.S, a.T), strings.IndexAny(a.S, a.T), strings.IndexByte(a.S, byte(a.R)), strings.IndexRune(a.S, a.R), strings.IndexFunc(a.S, unicode.IsSpace))
	}},
	{Run: func(a Args) string {
		return say(strings.LastIndex(a.S, a.T), strings.LastIndexAny(a.S, a.T), strings.LastIndexByte(a.S, byte(a.R)), strings.LastIndexFunc(a.S, unicode.IsLetter))
	}},
	{Run: func(a Args) string { return say(strings.Join(a.L, a.S), strings.Repeat(a.S, a.I)) }},
	{Run: func(a Args) string { return say(strings.Split(a.S+" "+a.T, " "), strings.Fields(a.S+" "+a.T)) }},
	{Run: func(a Args) string {
		return say(strings.Split(a.S, a.T), strings.SplitN(a.S, a.T, a.I), strings.SplitAfter(a.S, a.T), strings.SplitAfterN(a.S, a.T, a.I))
	}},
	{Run: func(a Args) string {
		return say(strings.FieldsFunc(a.S, unicode.IsPunct), slices.Collect(strings.FieldsSeq(a.S)), slices.Collect(strings.Lines(a.S)))
	}},
	{Run: func(a Args) string {
		return say(slices.Collect(strings.SplitSeq(a.S, a.T)), slices.Collect(strings.SplitAfterSeq(a.S, a.T)))
	}},
	{Run: func(a Args) string {
		return say(strings.ToUpper(a.S+a.T), strings.ToLower(a.S+a.T), strings.ToTitle(a.S), strings.Title(a.S), strings.ToValidUTF8(a.S, a.T), strings.Map(unicode.ToUpper, a.S))
	}},
	{KnownOnly: true, Run: func(a Args) string { return say(strings.TrimSpace(a.S+a.T+a.U), string(bytes.TrimSpace([]byte(a.S)))) }},
	{Run: func(a Args) string {
		return say(strings.Trim(a.S, a.T), strings.TrimLeft(a.S, a.T), strings.TrimRight(a.S, a.T), strings.TrimPrefix(a.S, a.T), strings.TrimSuffix(a.S, a.T))
	}},
	{Run: func(a Args) string {
		return say(strings.TrimFunc(a.S, unicode.IsLower), strings.TrimLeftFunc(a.S, unicode.IsDigit), strings.TrimRightFunc(a.S, unicode.IsNumber))
	}},
	{Run: func(a Args) string {
		return say(strings.Replace(a.S+a.U, a.T, "x", a.I), strings.ReplaceAll(a.S, a.T, a.U))
	}},
	{Run: func(a Args) string { return say(strings.NewReplacer(a.T, a.U, "a", "ab", "ab", "").Replace(a.S)) }},
	{Run: func(a Args) string { return say(strconv.Atoi(a.S)) }},
	{Run: func(a Args) string { return say(strconv.ParseBool(a.S)) }},
	{Run: func(a Args) string { return say(strconv.ParseInt(a.S, 10*a.I, 8)) }},
	{Run: func(a Args) string { return say(strconv.ParseUint(a.S, 0, 64)) }},
	{Run: func(a Args) string { return say(strconv.ParseFloat(a.S, 32)) }},
	{Run: func(a Args) string { return say(strconv.Unquote(`"` + a.S + `"`)) }},
	{Run: func(a Args) string {
		return say(strconv.Itoa(a.I), strconv.FormatBool(a.I > 0), strconv.FormatInt(a.N, 16), strconv.FormatUint(uint64(a.N), 36), strconv.FormatFloat(a.F, 'g', a.I, 64))
	}},
	{Run: func(a Args) string { return say(strconv.Quote(a.S), strconv.QuoteRune(a.R), strconv.QuoteToASCII(a.S)) }},
	{Run: func(a Args) string {
		return say(unicode.IsPrint(a.R), unicode.IsControl(a.R), unicode.ToLower(a.R), unicode.ToTitle(a.R), utf8.RuneLen(a.R), utf8.RuneCountInString(a.S), utf8.ValidString(a.S))
	}},
	{Run: func(a Args) string { return say(utf8.DecodeRuneInString(a.S)) }},
	{Run: func(a Args) string { return say(utf8.DecodeLastRuneInString(a.S)) }},
	{Inexact: true, Run: func(a Args) string {
		b := make([]byte, 4)
		utf8.EncodeRune(b, a.R)
		return say(b[0])
	}},
	{Inexact: true, Run: func(a Args) string {
		b := make([]byte, 32)
		strconv.AppendInt(b[:0], a.N, 10)
		return say(b[0])
	}},
	{Run: func(a Args) string {
		return say(math.Abs(a.F), math.Ceil(a.F), math.Floor(a.F), math.Max(a.F, 1), math.Min(a.F, 1), math.Pow(a.F, 2), math.Round(a.F), math.Sqrt(math.Abs(a.F)), math.Trunc(a.F))
	}},
	{Run: func(a Args) string { return say(time.ParseDuration(a.S + "s")) }},
	{Run: func(a Args) string {
		d := time.Duration(a.N)
		return say(d, d.Abs(), d.Hours(), d.Minutes(), d.Seconds(), d.Milliseconds(), d.Microseconds(), d.Nanoseconds(), d.Round(10), d.Truncate(10))
	}},
	{Run: func(a Args) string { return say(time.Month(a.I), time.Weekday(a.J)) }},
	{Run: func(a Args) string {
		return say(path.Base(a.S), path.Dir(a.S), path.Ext(a.S), path.IsAbs(a.S), path.Clean(a.S))
	}},
	{Run: func(a Args) string {
		return say(filepath.Base(a.S), filepath.Dir(a.S), filepath.Ext(a.S), filepath.IsAbs(a.S), filepath.FromSlash(a.S), filepath.ToSlash(a.S))
	}},
	{KnownOnly: true, Run: func(a Args) string {
		return say(path.Join(a.S, a.T, a.U), filepath.Join(a.L...), filepath.Clean(a.S), net.JoinHostPort(a.S, a.T))
	}},
	{KnownOnly: true, Run: func(a Args) string { return say(filepath.Abs("/" + a.S)) }},
	{Run: func(a Args) string {
		return say(url.PathEscape(a.S), url.QueryEscape(a.S), (&url.URL{Scheme: "http", Host: a.S, Path: a.T, Fragment: a.U}).String())
	}},
	{Run: func(a Args) string {
		q := url.Values{}
		q.Add(a.S, a.T)
		q.Add("a", "1")
		q.Set(a.U, "2")
		return say(q.Get(a.S), q.Get("a"))
	}},
	{KnownOnly: true, Run: func(a Args) string {
		h := http.Header{}
		h.Add(a.S, a.T)
		h.Set("a", "1")
		return say(h.Get(a.S), h.Get("A"), len(h))
	}},
	{Run: func(a Args) string {
		r, _ := http.NewRequest("GET", "http://hive.example", nil)
		r.Header.Set("A", a.S)
		c := r.Clone(context.Background())
		c.Header.Set("A", a.T)
		c.Method = "PUT"
		return say(r.Method, r.Header.Get("A"), c.Header.Get("A"))
	}},
	{Run: func(a Args) string {
		r, _ := http.NewRequestWithContext(context.Background(), "GET", "http://hive.example", nil)
		r.WithContext(context.Background()).Header.Set("A", a.T)
		return say(r.Header.Get("A"))
	}},
	{Run: func(a Args) string {
		re := regexp.MustCompile(`^(a|b)+ ?`)
		return say(re.MatchString(a.S+a.T), re.FindString(a.S), re.FindAllString(a.S, a.I), re.FindStringSubmatch(a.S), re.Split(a.S, a.I), re.ReplaceAllString(a.S, "$1"), regexp.QuoteMeta(a.S))
	}},
	{Run: func(a Args) string {
		return say(regexp.MustCompile(`a$`).MatchString(a.S+a.T), regexp.MustCompile(`a\b`).MatchString(a.S+a.T))
	}},
	{Inexact: true, Run: func(a Args) string {
		r, _ := http.NewRequest("GET", "http://hive.example", nil)
		r.SetBasicAuth(a.S, a.T)
		return say(r.Header.Get("Authorization"))
	}},
}
