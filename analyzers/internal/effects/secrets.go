package effects

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// repeatInErrors are the functions whose error quotes their text.
const repeatInErrors = `net/url.Parse net/url.ParseRequestURI strconv.Atoi strconv.Parse* time.Parse time.ParseInLocation time.ParseDuration
	net.ParseCIDR net.SplitHostPort net/netip.Parse* regexp.Compile os.Open os.OpenFile os.ReadFile os.ReadDir os.Stat`

// property is what a setter of a client sets.
type property struct {
	client *value.Unknown
	name   string
}

// passSecrets labels the results of an external call that repeat a secret.
func (r *Run) passSecrets(c *interp.Call, results value.Value) {
	if len(c.Args) == 0 || !r.HasConfidential() {
		return
	}
	first, _ := firstOf(results).(*value.Unknown)
	if secrets := r.repeatedInResult(c); first != nil && secrets != nil {
		first.Labels = value.Union(first.Labels, secrets)
	}
	err, _ := value.Nth(results, c.Results-1).(*value.Unknown)
	if _, several := results.(value.Tuple); several && err != nil {
		if secrets := r.repeatedInError(c); secrets != nil {
			err.Origin, err.Labels = c.At, value.Union(err.Labels, secrets)
		}
	}
	if client, ok := r.Resolve(c.Args[0]).(*value.Unknown); ok && isSetter(&value.Source{Callee: c.Callee, Args: c.Args}) {
		if r.given == nil {
			r.given = map[property][]*value.Label{}
		}
		r.given[property{client, strings.TrimPrefix(c.Callee.Name, "Set")}] = r.secretsIn(value.Tuple(c.Args[1:]))
	}
}

func (r *Run) secretsIn(v value.Value) []*value.Label { return value.OfKind(r.Labels(v), Secret) }

// givenTo returns the secrets that setters have put into a client.
func (r *Run) givenTo(client value.Value) (secrets []*value.Label) {
	for p, given := range r.given {
		if p.client == client {
			secrets = value.Union(secrets, given)
		}
	}
	slices.SortFunc(secrets, func(a, b *value.Label) int { return strings.Compare(a.Name, b.Name) })
	return secrets
}

func (r *Run) repeatedInResult(c *interp.Call) []*value.Label {
	receiver, _ := r.Resolve(c.Args[0]).(*value.Unknown)
	switch key := c.Callee.Key; {
	case c.Callee.Type == "" || len(c.Args) > 1:
		return nil
	case key == "os/exec.Cmd.String":
		return r.secretsIn(c.Field(c.Deref(c.Args[0], c.At), "Args"))
	case key == "net/url.URL.String":
		return r.parsedSecrets(c.Deref(c.Args[0], c.At))
	case key == "net/url.Userinfo.String", key == "net/url.Userinfo.Password":
		return r.parsedSecrets(c.Args[0])
	case receiver == nil:
		return nil
	case c.Callee.Name == "Error":
		return value.OfKind(r.OwnLabels(receiver), Secret)
	}
	return r.given[property{receiver, strings.TrimPrefix(c.Callee.Name, "Get")}]
}

// parsedSecrets returns those in the text that a URL was parsed from or a request was made for, unless a part that may have held them was replaced.
func (r *Run) parsedSecrets(address value.Value) (secrets []*value.Label) {
	r.Each(address, func(address value.Value) {
		parsed, _ := address.(*value.Unknown)
		if edited, ok := address.(*value.Struct); ok && !slices.ContainsFunc(edited.Fields, func(f value.Field) bool { return wordlist.Has("User RawQuery Path", f.Name) }) {
			parsed = edited.Rest
		}
		if parsed != nil && parsed.Source != nil && wordlist.Has("net/url.Parse*", parsed.Source.Callee.Key) {
			secrets = value.Union(secrets, r.secretsIn(parsed.Source.Args[0]))
		} else if parsed != nil && parsed.Spelled != nil {
			secrets = value.Union(secrets, r.secretsIn(parsed.Spelled))
		}
	})
	return secrets
}

func (r *Run) repeatedInError(c *interp.Call) []*value.Label {
	switch callee := c.Callee; {
	case wordlist.Has(repeatInErrors, callee.Key):
		return r.secretsIn(value.Tuple(c.Args))
	case callee.Key == "net/http.Client.Do":
		address := c.Field(c.Deref(c.Args[1], c.At), "URL")
		return value.Union(r.secretsInURL(r.taint.Spell(address)), r.secretsIn(c.Field(c.Deref(address, c.At), "RawQuery")))
	case callee.Package == "net/http" && wordlist.Has("Get Head Post PostForm", callee.Name) && callee.Type == "":
		return r.secretsInURL(c.Args[0])
	case callee.Package == "net/http" && wordlist.Has("Get Head Post PostForm", callee.Name) && callee.Type == "Client":
		return r.secretsInURL(c.Args[1])
	}
	return nil
}

// secretsInURL returns those that the error of a request repeats: it masks only the password before the host.
func (r *Run) secretsInURL(address value.Value) (secrets []*value.Label) {
	r.Each(address, func(address value.Value) {
		for _, spot := range text(value.PiecesOf(address)).spots() {
			switch {
			case strings.ContainsAny(strings.Replace(spot.before, "://", "", 1), "/?"):
				secrets = value.Union(secrets, r.secretsIn(spot.hole))
			case spot.before == "" && spot.hole.Source == nil:
				secrets = value.Union(secrets, value.Possibly(r.secretsIn(spot.hole)))
			}
		}
	})
	return secrets
}

// watchArguments hears of the words of a command that is run.
func (r *Run) watchArguments(c *interp.Call, words external.Value, program string) {
	argv, ours := words.(argument)
	if !ours || !r.HasConfidential() {
		return
	}
	for _, secret := range r.secretsIn(argv.v) {
		r.suspect(Event{Kind: SecretInArguments, Origin: c.At, Input: secret.Name, Detail: program, Certain: !secret.Possible})
	}
}
