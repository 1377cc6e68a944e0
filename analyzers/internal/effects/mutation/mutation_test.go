package mutation

import (
	"os"
	"reflect"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

func TestJudge(t *testing.T) {
	const (
		redis = "github.com/redis/go-redis/v9"
		core  = "k8s.io/client-go/kubernetes/typed/core/v1"
	)
	type fields = map[string]any
	var (
		appending = function("os", "OpenFile", "log", os.O_WRONLY|os.O_APPEND, 0)
		dialled   = function("net", "Dial", "tcp", "?")
		txn       = method(nil, etcdPackage, "KV", "Txn", nil)
		then      = func(op string) external.Call {
			return method(txn, etcdPackage, "Txn", "Then", []any{function(etcdPackage, op, "k")})
		}
		serverDry = fields{"DryRun": []any{"All"}}
	)
	for name, c := range map[string]struct {
		call external.Call
		want external.Verdict
	}{
		"remove":                 {function("os", "Remove", "?"), external.Changes("removes a file")},
		"remove a temporary":     {function("os", "RemoveAll", "TMP"), external.Verdict{}},
		"write to the cache":     {function("os", "WriteFile", "~/.cache/a"), external.Verdict{}},
		"climb out of /tmp":      {function("os", "Remove", "/tmp/../etc/a"), external.Changes("removes a file")},
		"read":                   {function("os", "ReadFile", "?"), external.Verdict{}},
		"write to the null":      {function("os", "WriteFile", "/dev/null"), external.Verdict{}},
		"rename out of scratch":  {function("os", "Rename", "TMP", "?"), external.Changes("renames a file")},
		"rename within scratch":  {function("os", "Rename", "TMP", "TMP"), external.Verdict{}},
		"link from scratch":      {function("os", "Symlink", "?", "TMP"), external.Verdict{}},
		"open to read":           {function("os", "OpenFile", "?", os.O_RDONLY, 0), external.Verdict{}},
		"open to truncate":       {function("os", "OpenFile", "?", os.O_WRONLY|os.O_TRUNC, 0), external.Changes("truncates a file")},
		"open by unknown flags":  {function("os", "OpenFile", "?", nil, 0), external.MayChange("opens a file with flags that may change it")},
		"open to append":         {appending, external.Verdict{}},
		"append":                 {method(appending, "os", "File", "WriteString", "x"), external.Changes("writes to a file")},
		"append via a buffer":    {function("fmt", "Fprintln", function("bufio", "NewWriter", appending)), external.Changes("writes to a file")},
		"write after create":     {method(function("os", "Create", "?"), "os", "File", "Write", "x"), external.Verdict{}},
		"write to any writer":    {function("fmt", "Fprintf", nil, "x"), external.Verdict{}},
		"root":                   {method(function("os", "OpenRoot", "?"), "os", "Root", "Remove", "a"), external.Changes("removes a file")},
		"temporary root":         {method(function("os", "OpenRoot", "TMP"), "os", "Root", "Remove", "a"), external.Verdict{}},
		"kill a child":           {method(nil, "os", "Process", "Kill"), external.Verdict{}},
		"kill by ID":             {method(function("os", "FindProcess", nil), "os", "Process", "Kill"), external.MayChange("signals another process")},
		"probe by ID":            {method(function("os", "FindProcess", nil), "os", "Process", "Signal", 0), external.Verdict{}},
		"raw write":              {method(nil, "net", "Conn", "Write", "x"), rawWrite},
		"print to a connection":  {function("fmt", "Fprintf", dialled, "x"), rawWrite},
		"buffered connection":    {function("fmt", "Fprint", function("bufio", "NewReadWriter", nil, function("bufio", "NewWriter", dialled))), rawWrite},
		"PUT":                    {method(nil, "net/http", "Client", "Do", fields{"Method": "PUT"}), external.Changes("sends an HTTP PUT")},
		"PUT as a dry run":       {method(nil, "net/http", "Client", "Do", fields{"Method": "PUT", "URL": text{s: "/a?b&dryRun=All"}}), external.Verdict{}},
		"PUT not as a dry run":   {method(nil, "net/http", "Client", "Do", fields{"Method": "PUT", "URL": text{s: "/a?dry_run=false"}}), external.Changes("sends an HTTP PUT")},
		"POST":                   {function("net/http", "Post", "?"), external.MayChange("sends an HTTP POST")},
		"GET":                    {method(nil, "net/http", "Client", "Do", fields{"Method": "GET"}), external.Verdict{}},
		"unknown method":         {method(nil, "net/http", "Client", "Do", nil), external.Verdict{}},
		"vault write":            {method(nil, vaultPackage, "Logical", "Write", "secret/data/login"), external.Changes("changes Vault (Write)")},
		"vault decrypt":          {method(nil, vaultPackage, "Logical", "WriteWithContext", nil, "?/decrypt/?"), external.Verdict{}},
		"vault seal status":      {method(nil, vaultPackage, "Sys", "SealStatus"), external.Verdict{}},
		"vault client setter":    {method(nil, vaultPackage, "Client", "SetToken", "?"), external.Verdict{}},
		"redis set":              {method(nil, redis, "cmdable", "Set"), external.Changes("writes to Redis (Set)")},
		"redis expiry time":      {method(nil, redis, "cmdable", "ExpireTime"), external.Verdict{}},
		"redis do":               {method(nil, redis, "Client", "Do", nil, []any{"CONFIG", "SET", "?"}), external.Changes("writes to Redis (CONFIG SET)")},
		"redis do a read":        {method(nil, redis, "Client", "Do", nil, []any{"get", "store"}), external.Verdict{}},
		"redis queue":            {method(method(nil, redis, "Client", "Pipeline"), redis, "GenericCmdable", "Del"), external.Verdict{Certainty: external.Possible, What: "writes to Redis (Del)", Queued: true}},
		"redis send":             {method(nil, redis, "Pipeliner", "Exec"), external.Verdict{Sends: true}},
		"etcd transaction":       {method(then("OpPut"), etcdPackage, "Txn", "Commit"), external.Changes("changes etcd (OpPut)")},
		"etcd reading txn":       {method(then("OpGet"), etcdPackage, "Txn", "Commit"), external.Verdict{}},
		"kube delete":            {method(nil, core, "PodInterface", "Delete", nil, "?", fields{}), external.Changes("changes a Kubernetes object (Delete)")},
		"kube dry run":           {method(nil, core, "PodInterface", "Delete", nil, "?", serverDry), external.Verdict{}},
		"kube unknown options":   {method(nil, core, "PodInterface", "Delete", nil, "?", nil), external.MayChange("changes a Kubernetes object (Delete)")},
		"kube dynamic dry apply": {method(nil, "k8s.io/client-go/dynamic", "ResourceInterface", "Apply", nil, "?", nil, serverDry), external.Verdict{}},
		"kube review":            {method(nil, core, "TokenReviewInterface", "Create", nil, nil, fields{}), external.Verdict{}},
		"presigned put":          {method(nil, s3Package, "PresignClient", "PresignPutObject"), external.Verdict{}},
		"unknown client":         {method(nil, "example.com/q", "Client", "DeleteQueue"), external.MayChange("calls Client.DeleteQueue, which is named like a write")},
		"unknown client's read":  {method(nil, "example.com/q", "Client", "Updates"), external.Verdict{}},
		"unknown container":      {method(nil, "example.com/q", "Tree", "Insert"), external.Verdict{}},
		"standard container":     {method(nil, "sync", "Map", "Delete"), external.Verdict{}},
	} {
		if got := new(Table).Judge(c.call); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
