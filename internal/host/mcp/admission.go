package mcp

import (
	"context"
	"log/slog"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/auth"
)

// sameOrigin refuses a browser's request from another site. The standard library
// lets a GET pass as harmless, and the protocol does not.
func sameOrigin(next http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asPost := *r
		asPost.Method = http.MethodPost
		if err := protection.Check(&asPost); err != nil {
			http.Error(w, err.Error(), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// authenticated adds the challenge that a 401 needs, which the SDK writes only for OAuth.
func authenticated(tokenFile string, next http.Handler) http.Handler {
	const challenge = "WWW-Authenticate"
	require := auth.RequireBearerToken(verifier(tokenFile), &auth.RequireBearerTokenOptions{AllowMissingExpiration: true})
	checked := require(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Del(challenge)
		next.ServeHTTP(w, r)
	}))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "" {
			w.Header().Set(challenge, `Bearer realm="mcp"`)
		} else {
			w.Header().Set(challenge, `Bearer realm="mcp", error="invalid_token"`)
		}
		checked.ServeHTTP(w, r)
	})
}

// verifier reads the file for each request, so that removing a line takes effect at once.
func verifier(tokenFile string) auth.TokenVerifier {
	return func(_ context.Context, token string, _ *http.Request) (*auth.TokenInfo, error) {
		known, err := readTokens(tokenFile)
		if err != nil {
			slog.Error("refusing a request", "error", err)
		}
		if label, ok := known.label(token); ok {
			return &auth.TokenInfo{UserID: label}, nil
		}
		return nil, auth.ErrInvalidToken
	}
}
