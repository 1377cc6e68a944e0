// Command table turns the output of go test -bench into one Markdown table.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
)

func main() {
	if err := tabulate(os.Stdout, os.Stdin); err != nil {
		log.Fatal(err)
	}
}

func tabulate(w io.Writer, results io.Reader) error {
	var pkg, cpu, rows string
	lines := bufio.NewScanner(results)
	for lines.Scan() {
		switch key, value, _ := strings.Cut(lines.Text(), ": "); key {
		case "pkg":
			pkg = path.Base(value)
		case "cpu":
			cpu = value
		default:
			rows += row(pkg, strings.Fields(lines.Text()))
		}
	}
	if rows == "" {
		return errors.Join(lines.Err(), errors.New("no benchmark reported a figure"))
	}
	_, err := fmt.Fprintf(w, "| Benchmark | Ratios | Other figures |\n|---|---|---|\n%s\n%s\n", rows, cpu)
	return errors.Join(lines.Err(), err)
}

// row words a line that holds a name, a count, and then pairs of a value and its unit.
func row(pkg string, fields []string) string {
	if len(fields) < 4 || len(fields)%2 != 0 || !strings.HasPrefix(fields[0], "Benchmark") {
		return ""
	}
	var ratios, others []string
	for pair := range slices.Chunk(fields[2:], 2) {
		switch value, err := strconv.ParseFloat(pair[0], 64); {
		case err != nil:
			return "" // a line of a benchmark's log
		case isRatio(pair[1]):
			ratios = append(ratios, fmt.Sprintf("%s %#.3gx", pair[1], value))
		default:
			others = append(others, pair[0]+" "+pair[1])
		}
	}
	return fmt.Sprintf("| %s %s | %s | %s |\n", pkg, strings.TrimPrefix(fields[0], "Benchmark"), strings.Join(ratios, ", "), strings.Join(others, ", "))
}

// isRatio tells "ours/theirs" from a rate such as "ns/op".
func isRatio(unit string) bool {
	over, under, ok := strings.Cut(unit, "/")
	return ok && under != "op" && under != "s" && !slices.Contains([]string{"ns", "µs", "ms", "B"}, over)
}
