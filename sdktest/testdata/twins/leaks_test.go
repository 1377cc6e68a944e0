package twins

import (
	"encoding/base64"
	"errors"
	"net/url"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// tell declares an input with a value, and answers with what say makes of it.
func (w *twin) tell(name string, typ plugin.FieldType, value string, say func(string) (string, error)) {
	w.Inputs = []plugin.Field{{Name: name, Type: typ, Local: true}}
	w.with(giving(w.ID, name, value))
	w.handle(func(req plugin.Request) (view.View, error) {
		text, err := say(req.String(name))
		return view.Text{Body: text}, err
	})
}

func (w *twin) tellOfURL(typ plugin.FieldType, say func(*url.URL) string) {
	w.tell("url", typ, "postgres://postgres:postgres@127.0.0.1:1/hive", func(text string) (string, error) {
		u, err := url.Parse(text)
		if err != nil {
			return "", errors.New("that is no URL")
		}
		return say(u), nil
	})
}

var leaks = pairs{
	"given-secret": func(w *twin) {
		w.tell("pin", plugin.Secret, "correct horse battery", func(pin string) (string, error) { return "with " + pick(w, pin, "a pin"), nil })
	},
	"given-word": func(w *twin) {
		w.tell("pin", plugin.Secret, "postgres", func(pin string) (string, error) { return "as " + pick(w, pin, "postgres"), nil })
	},
	"given-and-checked": func(w *twin) {
		right := pick(w, "hunter2", "postgres")
		w.tell("pin", plugin.Secret, right, func(pin string) (string, error) {
			if pin != right {
				return "", errors.New("wrong pin")
			}
			return "as " + right, nil
		})
	},
	"password-in-url": func(w *twin) {
		w.tellOfURL(plugin.String, pick(w, (*url.URL).String, (*url.URL).Redacted))
	},
	"password-alone": func(w *twin) {
		w.tellOfURL(plugin.Secret, func(u *url.URL) string {
			password, _ := u.User.Password()
			return pick(w, password, u.User.Username())
		})
	},
	"secret-encoded": func(w *twin) {
		w.tell("pin", plugin.Secret, "s3cret/pin", func(pin string) (string, error) {
			return base64.StdEncoding.EncodeToString([]byte(pick(w, pin, "a pin"))), nil
		})
	},
	"secret-in-bad-url": func(w *twin) {
		w.tell("url", plugin.Secret, "https://example.com", func(text string) (string, error) {
			_, err := url.Parse(text)
			if err != nil && !w.broken {
				err = errors.New("that is no URL")
			}
			return "would feed", err
		})
	},
}
