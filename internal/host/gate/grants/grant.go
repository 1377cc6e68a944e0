// Package grants keeps what people have allowed agents to call, and decides
// whether that covers a call.
package grants

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/plugin"
)

const (
	// MaxTTL is the longest that a grant lasts.
	MaxTTL = 24 * time.Hour
	// MaxRecord is the length, in bytes, of the longest record that a grant names.
	MaxRecord = 4096

	// clockSlack lets the clock be corrected without suspending a fresh grant.
	clockSlack = time.Minute
)

// Key is what a grant is for. There is at most one grant for each.
type Key struct {
	Agent string `json:"agent"`
	// Target is a capability's ID or a plugin's name.
	Target string `json:"target"`
	// Record narrows the grant, unless it is empty. One that ends in a slash is a folder.
	Record string `json:"record"`
	// Profile is that of the servers that the grant is for. Empty, it is for those with none.
	Profile string `json:"profile,omitempty"`
}

// folded returns the key as a table holds it. An agent's name has no case.
func (k Key) folded() Key {
	k.Agent = strings.ToLower(k.Agent)
	return k
}

// Includes reports whether k has the other's agent and profile, and a target and a record at least as wide.
func (k Key) Includes(other Key) bool {
	return strings.EqualFold(k.Agent, other.Agent) && k.Profile == other.Profile &&
		(k.Target == other.Target || k.Target == plugin.Namespace(other.Target)) &&
		(k.Record == "" || slices.Contains(slices.Collect(covering(other.Record)), k.Record))
}

// Grant is a person's permission.
type Grant struct {
	ID string `json:"id"`
	Key
	// Digest is that of the plugin's binary. A built-in has none.
	Digest  string    `json:"digest"`
	Issued  time.Time `json:"issued"`
	Expires time.Time `json:"expires"`
	// MaxUses is 0 for a grant whose uses are not counted.
	MaxUses int `json:"maxUses"`
}

func (g Grant) counted() bool { return g.MaxUses > 0 }

// current also looks at Issued, so that setting the clock back prolongs nothing.
func (g Grant) current(now time.Time) bool {
	return now.Before(g.Expires) && now.After(g.Issued.Add(-clockSlack))
}

func (g Grant) check() error {
	switch {
	case !record.IsID(g.ID) || g.Agent == "" || g.Target == "" || g.MaxUses < 0:
		return errors.New("a grant is incomplete")
	case g.Expires.Sub(g.Issued) > MaxTTL:
		return fmt.Errorf("the grant %s lasts longer than 24 hours", g.ID)
	}
	return CheckRecord(g.Record)
}

// Entry returns the line of the record that says what became of the grant.
func (g Grant) Entry(event string) record.Entry {
	inputs := map[string]string{"expires": g.Expires.Format(time.RFC3339)}
	if g.Record != "" {
		inputs["record"] = call.Spell(secrets.MaskPasswords(g.Record))
	}
	if g.counted() {
		inputs["max-uses"] = strconv.Itoa(g.MaxUses)
	}
	return record.Entry{Event: event, Agent: g.Agent, Target: g.Target, Digest: g.Digest, Profile: g.Profile, Inputs: inputs, Basis: Basis([]Grant{g})}
}

// Basis names grants for the record.
func Basis(grants []Grant) string {
	words := []string{"grant"}
	for _, g := range grants {
		words = append(words, g.ID)
	}
	return strings.Join(words, " ")
}

// table is stored as a list, and indexed as it is read: finding a grant costs
// the same however many there are.
type table map[Key]Grant

func (t table) sorted() []Grant {
	return slices.SortedFunc(maps.Values(t), func(a, b Grant) int {
		return cmp.Or(cmp.Compare(a.Agent, b.Agent), cmp.Compare(a.Target, b.Target), cmp.Compare(a.Record, b.Record), cmp.Compare(a.Profile, b.Profile))
	})
}

func (t table) MarshalJSON() ([]byte, error) { return json.Marshal(append([]Grant{}, t.sorted()...)) }

func (t *table) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // a damaged "record" key would widen its grant
	var list []Grant
	if err := decoder.Decode(&list); err != nil {
		return err
	}
	*t = make(table, len(list))
	for _, g := range list {
		if err := g.check(); err != nil {
			return err
		}
		if other, twice := (*t)[g.folded()]; !twice || g.Issued.After(other.Issued) {
			(*t)[g.folded()] = g
		}
	}
	return nil
}
