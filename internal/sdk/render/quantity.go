package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rtakit/rta/sdk/view"
)

// readable returns the table's rows with sizes and durations as people write them.
// A cell that is not a number of bytes, or a duration as Go prints it, stays as it is.
func readable(t view.Table) [][]string {
	rows, shared := t.Rows, true
	for i, c := range t.Columns {
		reword := map[view.ColumnKind]func(string) string{view.KindBytes: size, view.KindDuration: duration}[c.Kind]
		if reword == nil {
			continue
		}
		if shared {
			rows, shared = cloneRows(rows), false
		}
		for _, row := range rows {
			if i < len(row) {
				row[i] = reword(row[i])
			}
		}
	}
	return rows
}

func cloneRows(rows [][]string) [][]string {
	rows = slices.Clone(rows)
	for i, row := range rows {
		rows[i] = slices.Clone(row)
	}
	return rows
}

func size(cell string) string {
	bytes, err := strconv.ParseUint(cell, 10, 64)
	if err != nil {
		return cell
	}
	if bytes < 1024 {
		return fmt.Sprint(bytes, " B")
	}
	amount, prefixes := float64(bytes)/1024, "KMGTPE"
	for amount >= 1023.95 { // would be rounded to 1024.0
		amount, prefixes = amount/1024, prefixes[1:]
	}
	return fmt.Sprintf("%.1f %ciB", amount, prefixes[0])
}

func duration(cell string) string {
	d, err := time.ParseDuration(cell)
	if err != nil || d <= 0 {
		return cell
	}
	precision := time.Duration(1)
	for d/precision >= 1000 && precision < time.Second {
		precision *= 10
	}
	if d < time.Minute-precision/2 {
		return d.Round(precision).String()
	}
	return wholeUnits(d.Round(time.Second))
}

func wholeUnits(d time.Duration) string {
	var text strings.Builder
	for i, unit := range []time.Duration{24 * time.Hour, time.Hour, time.Minute, time.Second} {
		if d >= unit {
			fmt.Fprintf(&text, "%d%c", d/unit, "dhms"[i])
			d %= unit
		}
	}
	return text.String()
}
