package load_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/internal/load"
)

func (p *project) describe(describe func(*load.Unit) []string) []string {
	p.Helper()
	lists, err := load.Run(p.Context(), p.cmd, []string{"."}, load.Job{Name: "describe", Waivers: true}, describe)
	p.must(err)
	return lists[0]
}

func (p *project) expectWaivers(want ...string) {
	p.Helper()
	got := p.describe(func(u *load.Unit) (list []string) {
		for _, w := range u.Waivers {
			list = append(list, fmt.Sprintf("%s %t %q %t %s", w.Analyzer, !w.RuleUnknown, w.ID, !w.IDUnknown, w.Reason))
		}
		return list
	})
	if diff := cmp.Diff(want, got); diff != "" {
		p.Errorf("waivers (-want +got):\n%s", diff)
	}
}

func TestWaivers(t *testing.T) {
	p := newProject(t, sdk+app+requireSDK+`
-- app/a.go --
package a
import (_ "github.com/rtakit/rta/sdk/plugin"; _ "github.com/this-is-tobi/rta/pkg/plugin")
const name = "hive"
const List = name + ".list"
type thing struct{}
-- app/a_test.go --
package a
import (
	"testing"
	kit "github.com/rtakit/rta/sdktest"
)
const Weigh = name + ".weigh"
func (thing) method() {}
func Test(t *testing.T) {
	t.Skip("spelling", "not ours", "")
	kit.Check(t, Plugin(), kit.Skip(kit.RuleSpelling, name+".feed", "curl's " + "option"), kit.Skip(kit.RuleViews, List, "not static"))
	for _, id := range []string{"a"} {
		_ = []kit.Option{kit.Skip(kit.RuleWording, id, why(id))}
	}
	var rule kit.Rule
	kit.Skip(rule, name, "")
}
-- app/x_test.go --
package a_test
import (
	"app"
	. "github.com/this-is-tobi/rta/pkg/sdk/sdktest"
	alike "example.com/sdktest"
)
var _ = Skip(RuleWording, a.List, "exported")
var _ = Skip("spelling", a.Weigh, "exported by a test")
var _ = alike.Skip("spelling", "hive", "a look-alike")
`)
	t.Setenv("GOPROXY", "off")
	p.expectWaivers(
		`spelling true "hive.feed" true curl's option`,
		`wording true "" false why(id)`,
		`spelling false "hive" true `,
		`wording false "hive" true `,
		`wording true "hive.list" true exported`,
		`spelling true "hive.weigh" true exported by a test`,
	)
}

func TestAWaiverFollowsItsEdits(t *testing.T) {
	p := newProject(t, sdk+app+requireSDK+`
-- app/a.go --
package a
import _ "github.com/rtakit/rta/sdk/plugin"
-- app/a_test.go --
package a
import ("app/ids"; "github.com/rtakit/rta/sdktest")
var _ = sdktest.Skip(sdktest.RuleSpelling, "hive.list", "one")
-- app/ids/ids.go --
package ids
const Feed = "hive.feed"
`)
	p.expectWaivers(`spelling true "hive.list" true one`)
	p.edit("app/a_test.go", "one", "two")
	p.expectWaivers(`spelling true "hive.list" true two`)
	p.edit("app/a_test.go", `"hive.list"`, "ids.Feed")
	p.expectWaivers(`spelling true "hive.feed" true two`)
	p.edit("app/ids/ids.go", "hive.feed", "hive.seed")
	p.expectWaivers(`spelling true "hive.seed" true two`)
}

func TestExcludedFiles(t *testing.T) {
	p := newProject(t, app+`
-- app/a.go --
package a
-- app/a_plan9.go --
package a
-- app/a_plan9_test.go --
package a
-- app/tagged.go --
//go:build pro && !ignore
package a
-- app/ignored.go --
//go:build ignore
package a
-- app/tools.go --
//go:build tools
package tools
-- app/broken_plan9.go --
package a
func (
`)
	got := p.describe(func(u *load.Unit) (names []string) {
		for _, file := range u.Excluded {
			names = append(names, filepath.Base(u.Fset.File(file.Pos()).Name()))
		}
		return names
	})
	if diff := cmp.Diff([]string{"a_plan9.go", "tagged.go"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestATestFileThatMovesToTheExternalPackageIsReadAgain(t *testing.T) {
	p := newProject(t, sdk+app+requireSDK+`
-- app/a.go --
package a
import _ "github.com/rtakit/rta/sdk/plugin"
-- app/a_test.go --
package a
import "github.com/rtakit/rta/sdktest"
var _ = sdktest.Skip(sdktest.RuleSpelling, "hive.list", "why")
`)
	p.expectWaivers(`spelling true "hive.list" true why`)
	p.edit("app/a_test.go", "package a", "package a_test")
	p.expectWaivers(`spelling true "hive.list" true why`)
}
