package load

import (
	"context"

	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
)

// withListing returns what work makes of the go command's listing.
//
// Listing takes as long as all the rest, and few edits change its answer. So work starts
// at once on the last answer, and its result stands only if the new one is the very same.
func withListing[T any](ctx context.Context, cmd golist.Command, patterns []string, work func(context.Context, golist.Listing) (T, error)) (result T, err error) {
	cache, key := diskcache.Open(), diskcache.Key{}.Derive("listing", cmd.Dir, cmd.Tags).Derive(patterns...)
	early, abandon := context.WithCancel(ctx)
	defer abandon()

	var last golist.Listing
	recalled, finished := make(chan bool, 1), make(chan struct{})
	go func() {
		defer close(finished)
		data, ok := cache.Get(key)
		ok = ok && decodeGob(data, &last) == nil
		if recalled <- ok; ok {
			result, err = work(early, last)
		}
	}()

	listing, listErr := cmd.List(ctx, patterns...)
	if <-recalled && listErr == nil && listing == last {
		<-finished
		return result, err
	}
	abandon()
	<-finished
	if listErr != nil {
		return *new(T), listErr
	}
	if data, err := encodeGob(listing); err == nil {
		cache.Put(key, data)
	}
	return work(ctx, listing)
}
