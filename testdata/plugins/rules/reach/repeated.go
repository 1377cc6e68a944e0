package main

import (
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strconv"

	"github.com/rtakit/rta/sdk/plugin"
)

func repeated() []plugin.Capability {
	return []plugin.Capability{
		knowing("pin", func(secret string) (any, error) {
			_, err := strconv.Atoi(secret) // expect: safety/secret-in-error
			return nil, err
		}),
		knowing("message", func(secret string) (any, error) {
			if _, err := url.Parse(secret); err != nil {
				return nil, errors.New("bad address: " + err.Error()) // expect: safety/secret-in-error
			}
			return nil, nil
		}),
		knowing("cause", func(secret string) (any, error) {
			_, err := url.Parse(secret)
			return nil, errors.Unwrap(err) // silent: safety@reach.cause
		}),
		knowing("keyed", func(secret string) (any, error) {
			_, err := http.Get("https://a.example/find?key=" + url.QueryEscape(secret)) // expect: safety/secret-in-error
			return nil, err
		}),
		knowing("userinfo", func(secret string) (any, error) {
			_, err := http.Get("https://me:" + secret + "@a.example/") // silent: safety@reach.userinfo
			return nil, err
		}),
		knowing("printed", func(secret string) (any, error) {
			address, _ := url.Parse(secret)
			return fmt.Sprintf("at %v", address), nil // expect: safety/read-discloses@reach.printed
		}),
		knowing("stripped", func(secret string) (any, error) {
			address, _ := url.Parse(secret)
			address.User = nil
			return address.String(), nil // silent: safety@reach.stripped
		}),
		knowing("command", func(secret string) (any, error) {
			return fmt.Sprint(exec.Command("git", "ls-remote", secret)), nil // expect: safety/read-discloses@reach.command
		}),
		knowing("getter", func(secret string) (any, error) {
			l := log.New(os.Stderr, "", 0)
			l.SetPrefix(secret)
			return l.Prefix(), nil // expect: safety/read-discloses@reach.getter
		}),
		knowing("stored", func(string) (any, error) {
			out, err := exec.Command("pass", "show", "hive").Output() // note: safety/read-stored@reach.stored
			return string(out), err
		}),
		knowing("argument", func(secret string) (any, error) {
			return nil, exec.Command("redis-cli", "-a", secret, "ping").Run() // note: safety/secret-in-arguments
		}),
		knowing("environment", func(secret string) (any, error) {
			cmd := exec.Command("redis-cli", "ping")
			cmd.Env = append(os.Environ(), "REDISCLI_AUTH="+secret) // silent: safety@reach.environment
			return nil, cmd.Run()
		}),
	}
}
