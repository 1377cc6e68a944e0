package main

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/zone/api"
	"github.com/rtakit/rta/testdata/plugins/zone/declare"
)

func (s *service) keys(set *declare.Set) {
	key := declare.Arg("key", "name of the transfer key")

	set.Read("key.list", "List the keys that allow zone transfers").
		Describe("Secrets are masked. A fingerprint tells whether two servers hold the same one.").
		Keywords("tsig axfr").
		Takes(limitInput()).
		OnRow("enter", "show", "key.show").
		Run(online(listKeys))

	set.Read("key.show", "Show a transfer key").
		Describe("Its secret is masked, and zone.key.get discloses it.").
		Takes(key).
		Run(online(keyCard{}.show))

	set.Write("key.get", "Reveal a transfer key's secret").
		Describe("Whoever holds it can copy every domain of the account.").
		Takes(key).
		Reveals("key").
		Idempotent().
		Run(online(keyCard{open: true}.show))

	set.Write("key.set", "Store a transfer key").
		Describe("Secondary servers that hold the earlier secret stop receiving changes.").
		Takes(key,
			declare.Of(plugin.Secret, "secret", "the shared secret, in base64; left out, a random one is made"),
			declare.Of(plugin.String, "algorithm", "how messages are signed").OneOf("hmac-sha256", "hmac-sha512").Or("hmac-sha256")).
		Scope("key").
		Run(online(setKey))
}

func fingerprint(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:6])
}

func listKeys(c *session) (view.View, error) {
	keys, err := c.Keys().List(c.ctx)
	if err != nil {
		return nil, err
	}
	table := tabulate(keys, c.Int("limit"), []string{"key", "algorithm", "fingerprint", "secret"}, func(k api.Key) []string {
		return []string{k.Name, k.Algorithm, fingerprint(k.Secret), k.Secret}
	})
	table.Redacted = []string{"secret"}
	return table, nil
}

// keyCard shows a key, masked unless it is open.
type keyCard struct{ open bool }

func (k keyCard) show(c *session) (view.View, error) {
	key, err := c.Keys().Get(c.ctx, c.String("key"))
	if err != nil {
		return nil, err
	}
	card := view.KeyValue{Pairs: []view.Pair{{Key: "key", Value: key.Name}, {Key: "secret", Value: key.Secret}}}
	if !k.open {
		card.Redacted = append(card.Redacted, "secret")
		card.Pairs = append(card.Pairs, view.Pair{Key: view.RevealKey, Value: c.suggest("key.get", place("key", key.Name))})
	}
	return card, nil
}

func setKey(c *session) (view.View, error) {
	key := api.Key{Name: c.String("key"), Algorithm: c.String("algorithm"), Secret: c.String("secret")}
	if key.Secret == "" {
		key.Secret = base64.StdEncoding.EncodeToString([]byte(rand.Text()))
	}
	if _, err := base64.StdEncoding.DecodeString(key.Secret); err != nil {
		return nil, view.Errorf("zone.key.invalid", "the secret for %s is not base64: %v", key.Name, err)
	}
	what := key.Name + " (" + fingerprint(key.Secret) + ")"
	return c.change("store "+what, "stored "+what, func() error {
		_, err := c.Keys().Put(c.ctx, key.Name, key)
		return err
	})
}
