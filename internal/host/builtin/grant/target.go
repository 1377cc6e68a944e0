package grant

import (
	"errors"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// The codes of a grant that would cover nothing, and so is not made.
const (
	codeTarget = "grant.target"
	codeRecord = "grant.record"
)

// target is a capability or a plugin that can be granted.
type target struct {
	name, digest string
	covered      []catalog.Entry // never empty
}

func (h handlers) target(name string, records []string) (target, error) {
	//rta:ignore coverage the host only reads a stored declaration, and starts no plugin
	p, err := h.host.Plugin(plugin.Namespace(name))
	if errors.Is(err, catalog.ErrUnknown) {
		err = unknown(name)
	}
	if err != nil {
		return target{}, err
	}
	if id, ok := spelledApart(p, name, records); ok {
		return target{}, view.Errorf(codeTarget, "the words of a capability would be taken for records of %s", name).WithHint("write it " + id)
	}
	covered, err := coveredBy(p, name, len(records) > 0)
	return target{name, p.Digest, covered}, err
}

// spelledApart finds a capability typed as its command is: "kv rm old" would grant the rest of kv on "old".
func spelledApart(p *catalog.Plugin, name string, records []string) (id string, _ bool) {
	typed := append([]string{name}, records...)
	for _, c := range p.Capabilities {
		if words := c.Words(); slices.Equal(words, typed[:min(len(words), len(typed))]) && len(c.ID) > len(id) {
			id = c.ID
		}
	}
	return id, id != ""
}

func coveredBy(p *catalog.Plugin, name string, narrowed bool) (covered []catalog.Entry, _ error) {
	for _, e := range p.Entries() {
		if e.ID == name {
			return []catalog.Entry{e}, grantable(e, narrowed)
		}
		if !grants.ByName(e.Capability) && grantable(e, narrowed) == nil {
			covered = append(covered, e)
		}
	}
	if name != p.Name {
		return nil, unknown(name)
	}
	if len(covered) == 0 {
		return nil, view.Errorf(codeTarget, "this grant would cover nothing in %s", name).
			WithHint("name a capability: what is destructive or reveals a secret is granted by its ID alone")
	}
	return covered, nil
}

func grantable(e catalog.Entry, narrowed bool) error {
	switch {
	case e.HumanOnly:
		return view.Refusef(codeTarget, "%s is for people only, and no grant opens it to an agent", e.ID)
	case !e.Gated():
		return view.Errorf(codeTarget, "%s needs no grant", e.ID)
	case narrowed && e.Scope == "":
		return view.Errorf(codeRecord, "%s names no record, so a grant for it cannot be narrowed", e.ID).WithHint("leave the record out")
	case !narrowed && e.Reveals:
		return view.Refusef(codeRecord, "%s reveals a secret, so its grant must name a record", e.ID).
			WithHint("give the " + e.Scope + ", or a folder that ends in a slash")
	}
	return nil
}

func unknown(name string) error {
	return view.Errorf(codeTarget, "there is no capability or plugin %q", name).WithHint("`rta explain` lists the IDs, which are dotted, such as kv.set")
}

func (t target) ids() string {
	ids := make([]string, len(t.covered))
	for i, e := range t.covered {
		ids[i] = e.ID
	}
	return strings.Join(ids, ", ")
}

// records returns the record of each grant to make. Given none, that is the empty one.
func (t target) records(given []string) (records []string, _ error) {
	if len(given) == 0 {
		return []string{""}, nil
	}
	for _, text := range given {
		record, err := t.record(text)
		if err != nil {
			return nil, view.Errorf(codeRecord, "%w", err)
		}
		if !slices.Contains(records, record) {
			records = append(records, record)
		}
	}
	return records, nil
}

func (t target) record(text string) (_ string, err error) {
	if text == "" {
		return "", errors.New("a record is empty: leave it out to grant every record")
	}
	if t.scopedByPath() { // the gate judges a path by where it leads
		if text, err = roots.Resolve(plugin.ExpandHome(text)); err != nil {
			return "", err
		}
	}
	return text, grants.CheckRecord(text)
}

func (t target) scopedByPath() bool {
	for _, e := range t.covered {
		for _, name := range append([]string{e.Scope}, e.ScopeAlso...) {
			if f, _ := e.Input(name); f.Type != plugin.Path || f.Local {
				return false
			}
		}
	}
	return true
}
