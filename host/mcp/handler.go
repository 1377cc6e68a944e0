package mcp

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/auth"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// sessionless is the first version of the protocol that has no sessions.
const sessionless = "2026-07-28"

// handler looks at the token before anything else.
func handler(protocol *sdk.Server, tokenFile string) http.Handler {
	authenticated := auth.RequireBearerToken(verifier(tokenFile), &auth.RequireBearerTokenOptions{AllowMissingExpiration: true})
	return authenticated(http.NewCrossOriginProtection().Handler(wellFormed(streamable(protocol))))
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

// wellFormed holds a posted message to what the stdio transport holds a line to.
func wellFormed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
		if errors.As(err, new(*http.MaxBytesError)) {
			http.Error(w, tooLarge, http.StatusRequestEntityTooLarge)
			return
		}
		if _, rejected := decode(body); rejected != nil && r.Method == http.MethodPost {
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(http.StatusBadRequest)
			_, _ = w.Write(rejected.encode())
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		next.ServeHTTP(w, r)
	})
}

// streamable serves both kinds of client. One of the SDK's handlers cannot: the
// newer protocol forbids sessions, and the older needs one to cancel a call.
func streamable(protocol *sdk.Server) http.Handler {
	server := func(*http.Request) *sdk.Server { return protocol }
	older := sdk.NewStreamableHTTPHandler(server, &sdk.StreamableHTTPOptions{SessionTimeout: 24 * time.Hour})
	newer := sdk.NewStreamableHTTPHandler(server, &sdk.StreamableHTTPOptions{Stateless: true, PropagateRequestCancellation: true})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Mcp-Protocol-Version") >= sessionless {
			newer.ServeHTTP(w, r)
		} else {
			older.ServeHTTP(w, r)
		}
	})
}
