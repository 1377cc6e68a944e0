package grants

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
)

func covers(granted, record string) bool {
	return slices.Contains(slices.Collect(covering(record)), granted)
}

var escapes = []string{
	"prod/../x", "prod/..", "prod/./x", "prod/a/../../x", `prod/..\x`, `prod/a\..\..\x`,
	"prod/%2e%2e/x", "prod/%2E./x", "prod/..%2fx", "prod/..%5Cx", "prod/%252e%252e/x", "prod/%25252e%25252e%25252fx", "prod/%2%65%2%65/x",
	"prod/%zz/%2e%2e/x", "prod/..;a/x", "prod/..?a", "prod/..#a", "prod/..%00a/x", "prod/.. /x", "prod/.\t./x",
	"prod/．．/x", "prod/‥/x", "prod/..／x", "prod/％2e％2e/x", "prod/%ef%bc%8e%ef%bc%8e/x", "prod/%c0%ae%c0%ae/x", "prod/..%2f\u0307",
}

func TestFolderNeverCoversADotSegment(t *testing.T) {
	for _, record := range escapes {
		if covers("prod/", record) {
			t.Errorf("prod/ covers %q", record)
		}
		if !covers(record, record) {
			t.Errorf("%q does not cover itself", record)
		}
	}
}

func TestRecordsMatchByteForByte(t *testing.T) {
	for _, c := range []struct {
		granted, record string
		want            bool
	}{
		{"db", "db", true}, {"db", "DB", false}, {"db", "db ", false}, {"db", "db2", false}, {"db", "db/x", false},
		{"é", "e\u0301", false}, {"a b", "a%20b", false}, {"*", "db", false}, {"prod/*", "prod/db", false},
		{"prod/", "prod/db", true}, {"prod/", "prod/a/b", true}, {"prod/", "prod/", true}, {"/", "/etc", true},
		{"prod/", "prod", false}, {"prod/", "production/db", false}, {"prod/", "x/prod/db", false}, {"prod/", "prod%2fdb", false},
		{"prod/", "prod/.env", true}, {"prod/", "prod/a..b", true}, {"prod/", "prod/...", true}, {"prod/", "prod/100%", true},
		{"a/../", "a/../", false}, {"", "", false},
	} {
		if got := covers(c.granted, c.record); got != c.want {
			t.Errorf("%q covers %q: got %t", c.granted, c.record, got)
		}
	}
}

func TestAHugeRecordMeetsFewFolders(t *testing.T) {
	if n := len(slices.Collect(covering(strings.Repeat("/", 1<<20)))); n != MaxRecord {
		t.Errorf("got %d folders, want %d", n, MaxRecord)
	}
}

// However often the standard library decodes and cleans a covered record, it stays in its folder.
func FuzzCovering(f *testing.F) {
	for _, record := range append(escapes, "prod/db", "prod//a%20b/") {
		f.Add(record)
	}
	f.Fuzz(func(t *testing.T, record string) {
		for granted := range covering(record) {
			if granted != record && (!IsFolder(granted) || !strings.HasPrefix(record, granted)) {
				t.Fatalf("%q covers %q", granted, record)
			}
			if IsFolder(granted) && leaves(strings.TrimPrefix(record, granted)) {
				t.Fatalf("%q covers %q, which leads out of it", granted, record)
			}
		}
	})
}

func leaves(rest string) bool {
	if !strings.HasPrefix(path.Clean("/in/"+strings.ReplaceAll(rest, `\`, "/"))+"/", "/in/") {
		return true
	}
	decoded, err := url.PathUnescape(rest)
	return err == nil && decoded != rest && leaves(decoded)
}
