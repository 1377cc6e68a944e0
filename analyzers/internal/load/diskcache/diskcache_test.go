package diskcache

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"
)

func TestKeysKeepTheirInputsApart(t *testing.T) {
	var k Key
	if k.Derive("ab", "c") == k.Derive("a", "bc") || k.Derive("a") == k.Derive("a").Derive("a") {
		t.Error("different inputs gave one key")
	}
}

func TestDamageIsAMiss(t *testing.T) {
	key, other := Key{1}, Key{2}
	for name, damage := range map[string]func(c Cache, entry []byte) []byte{
		"emptied":     func(Cache, []byte) []byte { return nil },
		"truncated":   func(_ Cache, entry []byte) []byte { return entry[:len(entry)-1] },
		"bit flipped": func(_ Cache, entry []byte) []byte { entry[len(entry)-1] ^= 1; return entry },
		"another's":   func(c Cache, _ []byte) []byte { entry, _ := os.ReadFile(c.path(other)); return entry },
	} {
		c := Cache{t.TempDir()}
		c.Put(key, []byte("mine"))
		c.Put(other, []byte("theirs"))
		if data, ok := c.Get(key); !ok || string(data) != "mine" {
			t.Fatalf("Get = %q, %t before any damage", data, ok)
		}
		entry, _ := os.ReadFile(c.path(key))
		if err := os.WriteFile(c.path(key), damage(c, entry), 0o600); err != nil {
			t.Fatal(err)
		}
		if data, ok := c.Get(key); ok {
			t.Errorf("%s: Get = %q, want a miss", name, data)
		}
	}
}

func TestReadersNeverSeeAPartialWrite(t *testing.T) {
	c, data := Cache{t.TempDir()}, bytes.Repeat([]byte("x"), 1<<18)
	c.Put(Key{}, data)
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for range 20 {
				c.Put(Key{}, data)
				if got, ok := c.Get(Key{}); !ok || !bytes.Equal(got, data) {
					t.Errorf("Get = %d bytes, %t", len(got), ok)
				}
			}
		})
	}
	wg.Wait()
}

func TestLeastRecentlyUsedGoFirst(t *testing.T) {
	c, data := Cache{t.TempDir()}, make([]byte, shardBytes/3)
	old, used, fresh := Key{0, 1}, Key{0, 2}, Key{0, 3}
	foreign := filepath.Join(filepath.Dir(c.path(old)), "notes.txt")
	c.Put(used, data)
	c.Put(old, data)
	if err := os.WriteFile(foreign, data, 0o600); err != nil {
		t.Fatal(err)
	}
	for hours, path := range []string{c.path(old), c.path(used), foreign} {
		if err := os.Chtimes(path, time.Time{}, time.Now().Add(-time.Duration(hours+1)*time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	c.Get(used)
	c.Put(fresh, data)
	for key, want := range map[Key]bool{old: false, used: true, fresh: true} {
		if _, ok := c.Get(key); ok != want {
			t.Errorf("entry %d kept = %t, want %t", key[1], ok, want)
		}
	}
	if _, err := os.Stat(foreign); err != nil {
		t.Errorf("a file that is not ours: %v", err)
	}
}

func TestSmallEntriesAreBoundedToo(t *testing.T) {
	c := Cache{t.TempDir()}
	const most = shardBytes / leastBytes
	for i := range most + 5 {
		key := Key{}.Derive(strconv.Itoa(i))
		key[0] = 0
		c.Put(key, nil)
	}
	if n := len(entriesOf(filepath.Dir(c.path(Key{})))); n != most {
		t.Errorf("the shard holds %d entries, want %d", n, most)
	}
}

func TestWithoutADirectoryNothingIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("file", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{"off", "file"} {
		t.Setenv(Variable, dir)
		Open().Put(Key{}, []byte("x"))
		if _, ok := Open().Get(Key{}); ok {
			t.Errorf("%s=%s kept an entry", Variable, dir)
		}
	}
}
