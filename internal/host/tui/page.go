package tui

import (
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/sdk/view"
)

// page shows a view that no call produced.
type page struct {
	pager
	app  *app
	name string
}

// describe shows what "rta explain" says of a capability.
func (a *app) describe(e catalog.Entry) {
	a.push(&page{pager{view: explain.Capability(e)}, a, "about"})
}

func (a *app) report(err error) { a.push(&page{pager{view: view.AsError(err)}, a, "error"}) }

func (p *page) title() string { return p.name }

func (p *page) commands() []command { return append(p.pager.commands(), p.app.leaving()...) }
