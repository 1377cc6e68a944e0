package effects

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
	"github.com/rtakit/rta/analyzers/internal/effects/taint"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func (s sink) statement(v value.Value, session string) {
	if !s.taint.Holds(v) {
		return
	}
	statement, dialect := s.textOf(v), s.dialect()
	places := sqltext.Holes(statement.String(), dialect)
	for i, spot := range statement.spots() {
		if i < len(places) {
			if places[i] == sqltext.Whole && wordlist.Has("Order Group Table", s.call.Name) {
				places[i] = sqltext.Bare // a builder puts the rest of the statement around it
			}
			if strings.EqualFold(statement.String(), "EXPLAIN "+ir.Hole) {
				places[i] = sqltext.Whole // it is a statement of its own
			}
			s.report(spot.hole, s.statementDangers(places[i], dialect, session == sqltext.ReadOnlyUse)...)
		}
	}
}

// dialect goes by the client, or by the driver that it was opened with.
func (s sink) dialect() (dialect sqltext.Dialect) {
	if strings.Contains(s.call.Package, "/pgx") {
		return sqltext.Postgres
	}
	s.madeFrom(value.Nth(value.Tuple(s.args), 0), func(*value.Source) bool { return true }, func(v value.Value) bool {
		if driver, known := value.AsString(v); known && dialect == sqltext.AnyDialect {
			dialect = sqltext.DialectOf(driver)
		}
		return dialect != sqltext.AnyDialect
	})
	return dialect
}

func (s sink) statementDangers(place sqltext.Place, dialect sqltext.Dialect, readOnly bool) []danger {
	escapes, enclosed := place.Escapes(dialect)
	d := danger{kind: InjectsSQL}
	switch {
	case readOnly, place == sqltext.Whole && s.root.Class != ReadOnly:
		// What runs whatever it is given claims no more than that.
		return nil
	case place == sqltext.Whole:
		d.detail, d.grave = "is the whole of", taint.Chars(" \t\n(")
	case !enclosed:
		d.detail, d.grave = "is written into", taint.Chars(" \t\n;('")
	default:
		d.detail, d.grave = "can end its quotes in", taint.Chars(strings.Trim(escapes, `\`))
		if dialect == sqltext.MySQL {
			d.grave = taint.Chars(escapes)
		} else if place == sqltext.SingleQuoted && dialect != sqltext.AnyDialect {
			d.grave |= taint.SlashedQuote
		}
	}
	return []danger{d}
}
