package tui

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/cli"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

type dice struct{ *rand.Rand }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

func (d dice) text() (text string) {
	for range d.IntN(4) {
		text += pick(d, "fig", " ", "\n", "\t", "\x1b[2J", "\u202e", "\xff", "梅の里", "👩‍🌾", "e\u0301", strings.Repeat("long", 30))
	}
	return text
}

func (d dice) view(depth int) view.View {
	table, record := view.Table{Columns: []view.Column{{Name: "Name"}, {Name: d.text()}}, Total: d.IntN(50)}, view.KeyValue{}
	for range pick(d, 0, 1, 3, 30) {
		table.Rows = append(table.Rows, []string{d.text(), d.text()})
		record.Pairs = append(record.Pairs, view.Pair{Key: pick(d, "name", d.text()), Value: d.text()})
	}
	if depth > 0 && d.IntN(2) == 0 {
		return view.Sections{Items: []view.Section{{Title: d.text(), View: d.view(depth - 1)}, {View: d.view(depth - 1)}}}
	}
	tree := view.Tree{Roots: []view.Node{{Label: d.text(), Children: []view.Node{{Label: d.text(), Detail: d.text()}}}}}
	return pick[view.View](d, table, table, record, tree, view.Text{Body: d.text()})
}

// appFor returns the TUI over one built-in.
func appFor(t testing.TB, capabilities ...plugin.Capability) *app {
	p := &catalog.Plugin{Plugin: plugin.Plugin{Name: "toy", Capabilities: capabilities}}
	all := catalog.New(map[string]catalog.Loader{"toy": func() (*catalog.Plugin, error) { return p, nil }})
	return newApp(t.Context(), &cli.Env{Host: &host.Host{Catalog: all, Dirs: dirs.Dirs{Data: t.TempDir()}}}, "")
}

func (d dice) capability(class plugin.Safety) plugin.Capability {
	options := []string{"a", "梅", strings.Repeat("b", 80)}
	return plugin.Capability{
		ID: "toy." + string(class), Safety: class, Summary: strings.Repeat("word ", 1+d.IntN(23)), Description: d.text(), Detailed: true,
		Inputs: []plugin.Field{
			{Name: "name", Type: plugin.String, Help: d.text(), Required: class == plugin.Write}, {Name: "text", Type: plugin.Text},
			{Name: "one", Type: plugin.String, Options: options}, {Name: "some", Type: plugin.StringSlice, Options: options},
			{Name: strings.Repeat("s", 64), Type: plugin.SecretSlice},
		},
		Examples: []plugin.Example{{Title: "a fig", Inputs: map[string]any{"name": "fig", "some": []string{"a"}}}},
		Toggles:  []plugin.Toggle{{Key: "t", Label: "detail", Input: plugin.DetailInput}},
		Actions: []plugin.Action{
			{Key: "d", Label: "drop", Target: "toy.destructive", Source: plugin.ActionRow},
			{Key: " ", Label: "write", Target: "toy.write", Source: plugin.ActionSelf},
		},
		Run: func(context.Context, plugin.Request) (view.View, error) {
			if d.IntN(8) == 0 {
				return nil, view.Errorf(d.text(), "%s", d.text()).WithHint(d.text())
			}
			return d.view(2), nil
		},
	}
}

func (d dice) event() tea.Msg {
	return pick[tea.Msg](d,
		tea.WindowSizeMsg{Width: pick(d, 1, 40, 41, 80, 80, 150), Height: pick(d, 12, 13, 24, 24, 50)}, tea.PasteMsg{Content: d.text()},
		key(tea.KeyEnter), key(tea.KeyEscape), key(tea.KeyTab), key(tea.KeyDown), ctrl(pick(d, 'x', 'j', 'u', 'r')),
		key(pick(d, tea.KeyUp, tea.KeyLeft, tea.KeyRight, tea.KeyPgDown, tea.KeyHome, tea.KeyEnd, tea.KeyBackspace)),
		char(pick(d, 'd', 't', 'y', ' ')), char(pick(d, 'e', 'r', '?', 'y')))
}

func TestAnyKeysAtAnySizeDrawOneInertScreenful(t *testing.T) {
	styles := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for seed := range uint64(30) {
		synctest.Test(t, func(t *testing.T) {
			d := dice{rand.New(rand.NewPCG(seed, 0))}
			a := appFor(t, d.capability(plugin.Read), d.capability(plugin.Write), d.capability(plugin.Destructive))
			var pending []tea.Cmd
			for step := range 200 {
				msg := d.event()
				if len(pending) > 0 && d.IntN(4) > 0 {
					msg, pending = pending[0](), pending[1:]
				}
				batch, _ := msg.(tea.BatchMsg)
				_, next := a.Update(msg)
				pending = slices.DeleteFunc(slices.Concat(pending, batch, []tea.Cmd{next}), func(c tea.Cmd) bool { return c == nil })
				v := a.View()
				text, where := styles.ReplaceAllString(v.Content, ""), fmt.Sprintf("seed %d, step %d, %dx%d", seed, step, a.width, a.height)
				switch width, height := lipgloss.Size(text); {
				case render.Inert(text) != text || strings.Contains(text, "\t"):
					t.Fatalf("%s: not inert: %q", where, text)
				case a.fits() && (width > a.width || height != a.height):
					t.Fatalf("%s: drew %dx%d:\n%s", where, width, height, text)
				case v.Cursor != nil && (v.Cursor.X >= a.width || v.Cursor.Y < 2 || v.Cursor.Y >= a.height-2):
					t.Fatalf("%s: the cursor is at %v:\n%s", where, v.Cursor.Position, text)
				}
			}
		})
	}
}

func TestEitherArrowReachesEveryLineAndRow(t *testing.T) {
	for seed := range uint64(100) {
		d := dice{rand.New(rand.NewPCG(seed, 1))}
		p, height := pager{view: d.view(3), selects: true}, 3+d.IntN(20)
		for _, by := range []int{1, -1} {
			lines, rows := map[int]bool{}, map[int]bool{}
			for p.draw(40, height); ; p.draw(40, height) {
				for i := range min(height, len(p.lines)) {
					lines[p.top+i] = true
				}
				if _, ok := p.selection(); ok {
					rows[p.selected] = true
				}
				top, selected := p.top, p.selected
				if p.move(by); p.top == top && p.selected == selected {
					break
				}
			}
			if len(lines) != len(p.lines) || len(rows) != len(p.rows) {
				t.Fatalf("seed %d, by %d: reached %d of %d lines and %d of %d rows", seed, by, len(lines), len(p.lines), len(rows), len(p.rows))
			}
		}
	}
}
