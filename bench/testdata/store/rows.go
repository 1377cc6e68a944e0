package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/minio/minio-go/v7"

	"github.com/rtakit/rta/sdk/view"
)

func table(names ...string) view.Table {
	var t view.Table
	for _, name := range names {
		t.Columns = append(t.Columns, view.Column{Name: name})
	}
	return t
}

func objectRow(o minio.ObjectInfo) []string {
	return []string{o.Key, size(o.Size), age(time.Since(o.LastModified)), owner(o), strings.Join(traits(o), ", ")}
}

func size(n int64) string {
	switch {
	case n < 0:
		return "-"
	case n < 1<<10:
		return fmt.Sprintf("%d B", n)
	case n < 1<<20:
		return fmt.Sprintf("%.1f KiB", float64(n)/(1<<10))
	case n < 1<<30:
		return fmt.Sprintf("%.1f MiB", float64(n)/(1<<20))
	}
	return fmt.Sprintf("%.1f GiB", float64(n)/(1<<30))
}

func age(d time.Duration) string {
	switch {
	case d < 0:
		return "never"
	case d < time.Minute:
		return "now"
	case d < time.Hour:
		return fmt.Sprintf("%dm", int(d.Minutes()))
	case d < 48*time.Hour:
		return fmt.Sprintf("%dh", int(d.Hours()))
	}
	return fmt.Sprintf("%dd", int(d.Hours()/24))
}

func owner(o minio.ObjectInfo) string {
	if o.Owner.DisplayName != "" {
		return o.Owner.DisplayName
	}
	if o.Owner.ID != "" {
		return "#" + o.Owner.ID
	}
	return "-"
}

func traits(o minio.ObjectInfo) (all []string) {
	if o.IsDeleteMarker {
		all = append(all, "deleted")
	}
	if o.VersionID != "" && !o.IsLatest {
		all = append(all, "superseded")
	}
	if o.StorageClass != "" && o.StorageClass != "STANDARD" {
		all = append(all, strings.ToLower(o.StorageClass))
	}
	if !o.Expiration.IsZero() {
		all = append(all, "expires in "+age(time.Until(o.Expiration)))
	}
	if o.Restore != nil && o.Restore.OngoingRestore {
		all = append(all, "being restored")
	}
	if o.UserTagCount > 0 {
		all = append(all, fmt.Sprint(o.UserTagCount, " tags"))
	}
	if strings.Contains(o.ETag, "-") {
		all = append(all, "multipart")
	}
	switch o.ReplicationStatus {
	case "PENDING":
		all = append(all, "replicating")
	case "FAILED":
		all = append(all, "not replicated")
	case "REPLICA":
		all = append(all, "replica")
	}
	switch kind, _, _ := strings.Cut(o.ContentType, "/"); kind {
	case "text", "image", "video":
		all = append(all, kind)
	}
	return all
}
