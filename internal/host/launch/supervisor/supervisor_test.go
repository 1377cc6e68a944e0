package supervisor

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestImportsLetItStartFirst(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", ".").Output()
	if imports := strings.Fields(string(out)); err != nil || slices.Contains(imports, "unicode") {
		t.Errorf("it depends on %v (%v)", imports, err)
	}
}
