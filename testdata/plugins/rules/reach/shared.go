package main

import (
	"crypto/tls"
	"log"
	"net/http"
	"os"
	"sync"

	"github.com/rtakit/rta/sdk/plugin"
)

type client struct{ base string }

var (
	lazy   *client
	once   sync.Once
	logger = log.New(os.Stderr, "", 0)
	common = sync.OnceValue(func() *client { return new(client) })
	byBase = map[string]*client{}
)

func lazily() *client {
	once.Do(func() { lazy = new(client) })
	return lazy
}

func shared() []plugin.Capability {
	return []plugin.Capability{
		taking("lazy", func(text string) any { lazily().base = text; return nil }),     // expect: process/global
		taking("common", func(text string) any { common().base = text; return nil }),   // expect: process/global
		taking("setter", func(text string) any { logger.SetPrefix(text); return nil }), // expect: process/global
		taking("own", func(text string) any {
			c, own := new(client), log.New(os.Stderr, "", 0)
			byBase[text] = c
			c.base = text       // silent: process
			own.SetPrefix(text) // silent: process
			return nil
		}),
		taking("transport", func(text string) any {
			http.DefaultTransport.(*http.Transport).TLSClientConfig = &tls.Config{ServerName: text} // expect: process/global
			return nil
		}),
		taking("cloned", func(text string) any {
			http.DefaultTransport.(*http.Transport).Clone().TLSClientConfig = &tls.Config{ServerName: text} // silent: process
			return nil
		}),
		taking("setenv", func(text string) any { return os.Setenv("REGION", text) }), // expect: process/state
		taking("constant", func(string) any { return os.Setenv("LANG", "C") }),       // silent: process
		taking("chdir", func(text string) any { return os.Chdir(text) }),             // expect: process/state
	}
}
