package stdlib

import (
	"math"
	"net/url"
	"path"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// natives are the pure functions that are simply called when their arguments are known.
func natives() map[string]any {
	return map[string]any{
		"strings.Clone": strings.Clone, "strings.Compare": strings.Compare, "strings.Count": strings.Count,
		"strings.ContainsAny":  strings.ContainsAny,
		"strings.ContainsRune": strings.ContainsRune, "strings.ContainsFunc": strings.ContainsFunc,
		"strings.CutSuffix": strings.CutSuffix,
		"strings.EqualFold": strings.EqualFold, "strings.ToValidUTF8": strings.ToValidUTF8,
		"strings.FieldsFunc": strings.FieldsFunc, "strings.FieldsSeq": strings.FieldsSeq,
		"strings.Index": strings.Index, "strings.IndexAny": strings.IndexAny, "strings.IndexByte": strings.IndexByte,
		"strings.IndexRune": strings.IndexRune, "strings.IndexFunc": strings.IndexFunc,
		"strings.LastIndex": strings.LastIndex, "strings.LastIndexAny": strings.LastIndexAny,
		"strings.LastIndexByte": strings.LastIndexByte, "strings.LastIndexFunc": strings.LastIndexFunc,
		"strings.Lines": strings.Lines, "strings.Map": strings.Map, "strings.ToTitle": strings.ToTitle,
		"strings.SplitSeq": strings.SplitSeq, "strings.SplitAfterSeq": strings.SplitAfterSeq,
		"strings.SplitAfter": strings.SplitAfter, "strings.SplitAfterN": strings.SplitAfterN,
		"strings.Trim": strings.Trim, "strings.TrimLeft": strings.TrimLeft, "strings.TrimRight": strings.TrimRight,
		"strings.TrimPrefix": strings.TrimPrefix, "strings.TrimSuffix": strings.TrimSuffix,
		"strings.TrimFunc": strings.TrimFunc, "strings.TrimLeftFunc": strings.TrimLeftFunc, "strings.TrimRightFunc": strings.TrimRightFunc,
		"strings.Title": strings.Title, //nolint:staticcheck // plugins still call it

		"strconv.Atoi": strconv.Atoi, "strconv.Itoa": strconv.Itoa, "strconv.FormatBool": strconv.FormatBool,
		"strconv.FormatInt": strconv.FormatInt, "strconv.FormatUint": strconv.FormatUint, "strconv.FormatFloat": strconv.FormatFloat,
		"strconv.ParseBool": strconv.ParseBool, "strconv.ParseInt": strconv.ParseInt, "strconv.ParseUint": strconv.ParseUint,
		"strconv.ParseFloat": strconv.ParseFloat, "strconv.Quote": strconv.Quote, "strconv.QuoteRune": strconv.QuoteRune,
		"strconv.QuoteToASCII": strconv.QuoteToASCII, "strconv.Unquote": strconv.Unquote,

		"unicode.IsDigit": unicode.IsDigit, "unicode.IsLetter": unicode.IsLetter, "unicode.IsLower": unicode.IsLower,
		"unicode.IsUpper": unicode.IsUpper, "unicode.IsSpace": unicode.IsSpace, "unicode.IsPunct": unicode.IsPunct,
		"unicode.IsNumber": unicode.IsNumber, "unicode.IsPrint": unicode.IsPrint, "unicode.IsControl": unicode.IsControl,
		"unicode.ToLower": unicode.ToLower, "unicode.ToUpper": unicode.ToUpper, "unicode.ToTitle": unicode.ToTitle,
		"unicode/utf8.RuneCountInString": utf8.RuneCountInString, "unicode/utf8.RuneLen": utf8.RuneLen,
		"unicode/utf8.DecodeRuneInString": utf8.DecodeRuneInString, "unicode/utf8.ValidString": utf8.ValidString,
		"unicode/utf8.DecodeLastRuneInString": utf8.DecodeLastRuneInString,

		"math.Abs": math.Abs, "math.Ceil": math.Ceil, "math.Floor": math.Floor, "math.Max": math.Max, "math.Min": math.Min,
		"math.Pow": math.Pow, "math.Round": math.Round, "math.Sqrt": math.Sqrt, "math.Trunc": math.Trunc,

		"time.ParseDuration": time.ParseDuration, "time.Duration.String": time.Duration.String, "time.Duration.Abs": time.Duration.Abs,
		"time.Duration.Hours": time.Duration.Hours, "time.Duration.Minutes": time.Duration.Minutes,
		"time.Duration.Seconds": time.Duration.Seconds, "time.Duration.Milliseconds": time.Duration.Milliseconds,
		"time.Duration.Microseconds": time.Duration.Microseconds, "time.Duration.Nanoseconds": time.Duration.Nanoseconds,
		"time.Duration.Round": time.Duration.Round, "time.Duration.Truncate": time.Duration.Truncate,
		"time.Month.String": time.Month.String, "time.Weekday.String": time.Weekday.String,

		"path.Base": path.Base, "path.Clean": path.Clean, "path.Dir": path.Dir, "path.Ext": path.Ext, "path.IsAbs": path.IsAbs,
		"path/filepath.Base": path.Base, "path/filepath.Dir": path.Dir, "path/filepath.Ext": path.Ext, "path/filepath.IsAbs": path.IsAbs,
		"net/url.PathEscape": url.PathEscape, "net/url.QueryEscape": url.QueryEscape,

		"regexp.QuoteMeta":         regexp.QuoteMeta,
		"regexp.Regexp.FindString": (*regexp.Regexp).FindString, "regexp.Regexp.FindAllString": (*regexp.Regexp).FindAllString,
		"regexp.Regexp.FindStringSubmatch": (*regexp.Regexp).FindStringSubmatch, "regexp.Regexp.Split": (*regexp.Regexp).Split,
		"regexp.Regexp.ReplaceAllString": (*regexp.Regexp).ReplaceAllString,
	}
}

func nativeModels() map[string]model {
	all := map[string]model{}
	for key, fn := range natives() {
		all[key] = native(fn)
	}
	return all
}

// native returns the model that calls fn.
func native(fn any) model {
	return pure(func(c call) value.Value {
		if results, ok := c.callNative(reflect.ValueOf(fn)); ok {
			return results
		}
		return c.remembered()
	})
}

// question is a pure call of up to three arguments.
type question struct {
	key  string
	args [3]value.Value
}

// remembered gives the call up, with the result it had before if it was made before.
func (c call) remembered() value.Value {
	q := question{key: c.Callee.Key}
	if len(c.Args) > len(q.args) {
		return c.external()
	}
	for i, arg := range c.Args {
		q.args[i] = value.Bare(arg)
	}
	if c.library.answers[q] == nil {
		c.library.answers[q] = c.external()
	}
	return c.library.answers[q]
}
