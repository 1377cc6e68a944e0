package trust_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/plugin"
)

func TestFirstFormat(t *testing.T) {
	got, err := trust.Open("testdata/v1").Approval("hive")
	want := trust.Approval{Name: "hive", Digest: strings.Repeat("ab", 32), Summary: "Keep bees", Allowed: []plugin.Need{plugin.NeedSSH}}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(got)); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if program := "testdata/v1/plugins/hive-" + want.Digest + "/rta-plugin-hive"; got.Program() != program {
		t.Errorf("the copy is looked for at %s, not %s", got.Program(), program)
	}
}
