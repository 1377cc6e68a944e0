package process

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// Site identifies one call of Check in both copies of a test binary.
type Site struct {
	test, plugin string
	// nth tells apart the checks of one plugin within one test.
	nth int
}

// visits counts the calls of Locate for each visit.
var visits = struct {
	sync.Mutex
	count map[visit]int
}{count: map[visit]int{}}

type visit struct {
	t      *testing.T
	plugin string
}

// Locate returns the site of the check that t is starting on the named plugin.
func Locate(t *testing.T, plugin string) Site {
	visits.Lock()
	defer visits.Unlock()
	visits.count[visit{t, plugin}]++
	return Site{test: t.Name(), plugin: plugin, nth: visits.count[visit{t, plugin}]}
}

func (s Site) String() string { return fmt.Sprintf("%q %q %d", s.test, s.plugin, s.nth) }

// pattern is the -test.run that selects the site's test and no other.
func (s Site) pattern() string {
	return "^" + strings.ReplaceAll(regexp.QuoteMeta(s.test), "/", "$/^") + "$"
}

// These are read at start-up, before a test can change them.
var (
	startDir, _ = os.Getwd()
	wanted      = takeSite()
)

// takeSite also keeps the copy's own children from inheriting its role.
func takeSite() string {
	site := os.Getenv(siteVariable)
	if site != "" {
		_ = os.Unsetenv(siteVariable)
		closeOnExec(callsFD)
		closeOnExec(repliesFD)
	}
	return site
}

// IsCopy reports whether this process was started to serve a check.
func IsCopy() bool { return wanted != "" }
