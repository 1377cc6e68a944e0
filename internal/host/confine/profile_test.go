package confine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/host/confine"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/sdk/plugin"
)

func TestProfile(t *testing.T) {
	policy := confine.Policy{Denied: []string{"/Users/a/.ssh", `/Users/a/"rta"\data`}, Program: `/Users/a/"rta"\data/p`, Scratch: "/private/tmp/rta.1"}
	policy.Opened = []string{"/Users/a/.ssh/known_hosts"}
	const want = `(version 1)
(allow default)
(deny file-read* file-write* (subpath "/Users/a/.ssh"))
(deny file-read* file-write* (subpath "/Users/a/\"rta\"\\data"))
(deny file-write-unlink (literal "/Users/a"))
(deny file-write-unlink (literal "/Users"))
(deny file-write-unlink (literal "/"))
(allow file-read-metadata)
(allow process-exec (with no-sandbox) (literal "/bin/ps"))
(allow file-read* (literal "/Users/a/\"rta\"\\data/p"))
(allow file-read* file-write* (subpath "/private/tmp/rta.1"))
(allow file-read* file-write* (subpath "/Users/a/.ssh/known_hosts"))
`
	if diff := cmp.Diff(want, policy.Profile()); diff != "" {
		t.Error(diff)
	}
}

func TestProfileDeniesTheRealPathOfAllThatIsNotAllowed(t *testing.T) {
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	link := filepath.Join(t.TempDir(), "home")
	if err := os.Symlink(home, link); err != nil {
		t.Fatal(err)
	}
	d := dirs.Dirs{Home: link, Config: link + "/config", ConfigFile: link + "/own.yaml", Data: link + "/data"}
	profile := confine.NewRules(confine.SandboxExec, d, []plugin.Need{plugin.NeedAWS}).Policy("/p", "/s").Profile()
	want := map[string]bool{"config": true, "own.yaml": true, "data": true}
	for _, need := range plugin.KnownNeeds() {
		want[need.Location()] = need != plugin.NeedAWS
	}
	for name, denied := range want {
		if strings.Contains(profile, `(deny file-read* file-write* (subpath "`+home+"/"+name+`"))`) != denied {
			t.Errorf("%s: want denied to be %v in\n%s", name, denied, profile)
		}
	}
}
