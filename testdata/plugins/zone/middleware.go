package main

import (
	"context"
	"crypto/x509"
	"errors"
	"net/http"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/zone/api"
)

func withDeadline(_ string, next plugin.Handler) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		ctx, cancel := context.WithTimeout(ctx, req.Duration("timeout"))
		defer cancel()
		return next(ctx, req)
	}
}

// explainErrors gives each failure a code, and a hint worded for its reader.
func explainErrors(id string, next plugin.Handler) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		answer, err := next(ctx, req)
		if err == nil {
			return answer, nil
		}
		var (
			surface   = req.Surface()
			worded    *view.Error
			status    *api.StatusError
			authority x509.UnknownAuthorityError
		)
		switch {
		case errors.As(err, &worded):
			return nil, worded
		case errors.As(err, &authority):
			return nil, view.Errorf("zone.tls", "%v", err).WithHint(surface.CAHint("ca-file"))
		case errors.Is(err, context.DeadlineExceeded):
			return nil, view.Errorf("zone.timeout", "no answer within %s", req.Duration("timeout")).
				WithHint("a slow provider may need " + surface.SettingTo("timeout", "2m"))
		case errors.As(err, &status) && status.Code == http.StatusUnauthorized:
			return nil, view.Refusef("zone.denied", "the provider refused a token of %d characters", len(req.String("token"))).
				WithHint(surface.SettingsHint(id))
		case errors.As(err, &status) && status.Code == http.StatusNotFound:
			return nil, view.Errorf("zone.notfound", "%s", status.Message).
				WithHint(surface.CapabilityName("zone.domain.list") + " shows what the account holds")
		}
		return nil, view.Errorf("zone.failed", "%s: %v", req.String("endpoint"), err)
	}
}
