package stdlib

import (
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func joinPath(c call) value.Value {
	return c.Lift(c.Elems(c.arg(0)), func(elems []value.Value) value.Value {
		elems = slices.DeleteFunc(elems, func(v value.Value) bool { return value.Same(v, nil) })
		if len(elems) == 0 {
			return nil
		}
		return cleanPath(c.with([]value.Value{c.join(c.NewSlice(c.At, elems, 0), c.text("/"))}))
	})
}

func cleanPath(c call) value.Value {
	if s, known := value.AsString(c.arg(0)); known && path.Clean(s) != s {
		return c.text(path.Clean(s))
	}
	return c.doubting(c.arg(0), func(pieces []value.Piece, i int) bool { return value.HasHole(pieces[i:]) || pieces[i].Text == "/" })
}

func joinHostPort(c call) value.Value {
	if host, known := value.AsString(c.arg(0)); known && strings.Contains(host, ":") {
		return c.Concat(c.At, c.text("["), c.arg(0), c.text("]:"), c.arg(1))
	}
	return c.Concat(c.At, c.arg(0), c.text(":"), c.arg(1))
}

// absolutePath knows only the paths that are absolute already.
func absolutePath(c call) value.Value {
	pieces := value.PiecesOf(c.arg(0))
	if len(pieces) > 0 && (strings.HasPrefix(pieces[0].Text, "/") || isHole(pieces[0]) && value.Through(pieces[0].Hole.Labels, value.Absolute) != nil) {
		return value.Tuple{cleanPath(c), nil}
	}
	return c.external()
}
