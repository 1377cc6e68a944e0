package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/internal/sdk/render"
)

// catalogue is the first screen: every capability, narrowed by what is typed.
type catalogue struct {
	app      *app
	query    editor
	found    []catalog.Entry
	unusable int // plugins

	selected, top, page int
}

func newCatalogue(a *app, plugin string) *catalogue {
	all := a.pipeline.Catalog
	c := &catalogue{app: a, found: all.Search(plugin), unusable: len(all.Names()) - len(all.Plugins())}
	c.query.setText(plugin)
	c.selected = max(0, slices.IndexFunc(c.found, func(e catalog.Entry) bool { return e.Plugin.Name == plugin }))
	return c
}

func (*catalogue) title() string { return "rta" }

func (c *catalogue) commands() (commands []command) {
	if len(c.found) > 0 {
		entry := c.found[c.selected]
		commands = append(moving("move", c.page, c.move),
			on("open", func() tea.Cmd { return c.app.open(entry) }, "enter"),
			on("inputs", then(func() { c.app.ask(entry, nil) }), "tab"),
			on("about", then(func() { c.app.describe(entry) }), "?"))
	}
	if c.query.text() != "" {
		commands = append(commands, on("clear", then(c.clear), "esc"))
	}
	return append(commands, on("quit", quit, "ctrl+c"))
}

// moving returns the keys that move by a line or by a page, and that are not text.
func moving(label string, page int, move func(by int)) []command {
	by := func(n int) func() tea.Cmd { return then(func() { move(n) }) }
	return []command{on(label, by(1), "down", "ctrl+n"), on("", by(-1), "up", "ctrl+p"), on("", by(page), "pgdown"), on("", by(-page), "pgup")}
}

func (c *catalogue) move(by int) { c.selected = clamp(c.selected+by, 0, len(c.found)-1) }

func (c *catalogue) typed(msg tea.Msg) {
	was := c.query.text()
	if c.query.typed(msg); c.query.text() != was {
		c.search()
	}
}

func (c *catalogue) clear() {
	c.query.setText("")
	c.search()
}

func (c *catalogue) search() { c.found, c.selected = c.app.pipeline.Catalog.Search(c.query.text()), 0 }

func (c *catalogue) draw(width, height int) canvas {
	const prompt = "search  "
	page := c.query.draw(width-len(prompt), true, "type words from a name, a summary or a keyword").beside(bold(prompt))
	if c.unusable > 0 {
		page.lines = append(page.lines, caution(count(c.unusable, "plugin", "plugins")+" cannot be used: `rta doctor` says why"))
	}
	page.lines = append(page.lines, "")
	if len(c.found) == 0 {
		page.lines = append(page.lines, gutter+"No capability matches.")
		return page
	}
	detail := c.detail(width, height/5)
	page.add(c.list(width, height-len(page.lines)-len(detail)))
	page.lines = append(page.lines, detail...)
	return page
}

func (c *catalogue) list(width, height int) (list canvas) {
	c.page = height
	c.top = follow(clamp(c.top, 0, len(c.found)-height), height, c.selected, c.selected)
	var ids, classes int
	for _, e := range c.found {
		ids, classes = max(ids, len(e.ID)), max(classes, len(explain.Safety(e.Capability)))
	}
	ids = min(ids, width/2)
	for i := c.top; i < min(len(c.found), c.top+height); i++ {
		e := c.found[i]
		line := pad(e.ID, ids) + gutter + pad(safety(e), classes) + gutter + render.InertLine(e.Summary)
		list.lines = append(list.lines, selectable(line, width, i == c.selected))
	}
	list.position = fmt.Sprintf("%d of %d", c.selected+1, len(c.found))
	return list.rows(0, height)
}

// detail returns the start of what the selected capability says of itself, in exactly that many lines.
func (c *catalogue) detail(width, height int) []string {
	if height < 3 {
		return nil
	}
	e := c.found[c.selected]
	return excerpt(slices.Concat([]string{""}, styled(bold, wrap(e.Summary, width)), styled(faint, wrap(e.Description, width))), height)
}
