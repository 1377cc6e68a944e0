package tui

import (
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/turns"
	"github.com/rtakit/rta/sdk/view"
)

// BenchmarkScroll compares a frame of a result near the 8 MiB limit with a frame of
// a thousandth of it, and reports how long the large one takes to appear.
func BenchmarkScroll(b *testing.B) {
	table := func(rows int, cell string) view.View {
		return view.Table{Columns: []view.Column{{Name: "A"}, {Name: "B"}}, Rows: slices.Repeat([][]string{{"jar", cell}}, rows)}
	}
	for name, sized := range map[string]func(n int) view.View{
		"rows": func(n int) view.View { return table(100*n, strings.Repeat("jam ", 15)) },
		"cell": func(n int) view.View { return table(1, strings.Repeat("jam ", 2000*n)) },
		"text": func(n int) view.View { return view.Text{Body: strings.Repeat("jam ", 2000*n)} },
		"word": func(n int) view.View { return view.Text{Body: strings.Repeat("jams", 2000*n)} },
	} {
		b.Run(name, func(b *testing.B) {
			small, large := &pager{view: sized(1), selects: true}, &pager{view: sized(1000), selects: true}
			first := scrolling(large)()
			turns.Race(b, map[string]turns.Contender{"small": scrolling(small), "large": scrolling(large)}).Report("large/small")
			b.ReportMetric(first.Time.Seconds()*1000, "first-ms")
		})
	}
}

func scrolling(p *pager) turns.Contender {
	return turns.Timed(func() {
		p.move(1)
		p.draw(78, 20)
	})
}
