package plugin_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/sdk/plugin"
)

func ExampleRequest_Decode() {
	req := plugin.NewRequest(map[string]any{"hive": "north", "max-age": "2d", "litres": 5}, false, false)
	var options struct {
		Hive   string
		MaxAge time.Duration
		Amount float64 `rta:"litres"`
		Limit  *int
	}
	err := req.Decode(&options)
	fmt.Println(options, err)
	// Output: {north 48h0m0s 5 <nil>} <nil>
}

func TestInputFor(t *testing.T) {
	for field, want := range map[string]string{
		"Host": "host", "NewName": "new-name", "CAFile": "ca-file", "UserID": "user-id", "URL": "url", "IDs": "ids", "URLsSeen": "urls-seen",
		"SHA256": "sha256", "S3Bucket": "s3-bucket", "IPv6Only": "ipv6-only", "DBUser": "db-user", "Max_Age": "max-age", "X": "x",
		`Amount rta:"litres"`: "litres", `Amount json:"a" rta:"b"`: "b", `Amount json:"a"`: "amount", `Amount rta:""`: "amount",
		`Cache rta:"-"`: "", "hidden": "", "_": "",
	} {
		name, tag, _ := strings.Cut(field, " ")
		if got, ok := plugin.InputFor(name, tag); got != want || ok != (want != "") {
			t.Errorf("%s takes %q, %t; want %q", field, got, ok, want)
		}
	}
}

type connection struct {
	Host string
	Port uint16
}

type mode string

type options struct {
	connection
	Mode          mode
	Modes         []mode
	Tags          []string
	Loud          bool
	Wait, Took    time.Duration
	Share         float32
	Zero, Absent  *int
	Kept, Skipped string `rta:"-"`
	Preset        int
}

func TestDecode(t *testing.T) {
	req := plugin.NewRequest(map[string]any{
		"host": "db", "port": 5432.0, "mode": "fast", "modes": []any{"a", "b"}, "tags": "one", "loud": true,
		"wait": "1w", "took": time.Second, "share": 0.5, "zero": 0, "kept": "no", "-": "no", "unasked": 1,
	}, false, false)
	got := options{Kept: "yes", Preset: 7}
	want := options{connection{"db", 5432}, "fast", []mode{"a", "b"}, []string{"one"}, true, 7 * 24 * time.Hour, time.Second, 0.5, new(0), nil, "yes", "", 7}
	if err := req.Decode(&got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(options{})); diff != "" {
		t.Error(diff)
	}
}

func TestDecodeRefuses(t *testing.T) {
	req := plugin.NewRequest(map[string]any{"token": "hunter2", "port": 70000, "offset": -1, "share": 0.5}, true, false)
	for want, target := range map[string]any{
		"the target is <nil>":                    nil,
		"must point to a struct":                 (*options)(nil),
		"the target is plugin_test.connection":   connection{},
		`uint16, which cannot hold the input`:    &options{},
		`Token has the type int, which cannot`:   &struct{ Token int }{},
		`time.Duration, which cannot hold`:       &struct{ Port time.Duration }{},
		`Offset has the type *uint, which`:       &struct{ Offset *uint }{},
		`cannot hold the input "share"`:          &struct{ Share int }{},
		`Port has the type string, which cannot`: &struct{ Port string }{},
		"[]int, which no input has":              &struct{ Absent []int }{},
		"read the request's DryRun":              &struct{ DryRun bool }{},
		"token has a tag, but is not exported": &struct {
			token string `rta:"token"`
		}{},
	} {
		if err := req.Decode(target); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%T: got %v, want %s", target, err, want)
		}
	}
}
