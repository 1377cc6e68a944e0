package main

import (
	"context"
	"crypto/x509"
	"errors"
	"io"
	"net"
	"strings"

	"github.com/minio/minio-go/v7"
	"github.com/redis/go-redis/v9"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// classify words every failure of every handler.
func classify(req plugin.Request, err error) *view.Error {
	var worded *view.Error
	if errors.As(err, &worded) {
		return worded
	}
	if verr := refusal(req, err); verr != nil {
		return verr
	}
	var (
		lookup    *net.DNSError
		dial      *net.OpError
		authority x509.UnknownAuthorityError
	)
	switch {
	case errors.Is(err, context.Canceled):
		return view.Errorf(namespace+".cancelled", "the call was cancelled")
	case errors.Is(err, context.DeadlineExceeded):
		return view.Errorf(namespace+".timeout", "the service took too long").WithHint(retry(req))
	case errors.Is(err, redis.Nil):
		return view.Errorf(namespace+".missing", "there is no such entry").WithHint(retry(req))
	case errors.Is(err, io.ErrUnexpectedEOF):
		return view.Errorf(namespace+".truncated", "the answer was cut short").WithHint(retry(req))
	case errors.As(err, &lookup):
		return view.Errorf(namespace+".host", "%s has no address", lookup.Name).WithHint("check " + req.Surface().SettingName("endpoint"))
	case errors.As(err, &authority):
		return view.Errorf(namespace+".certificate", "the certificate is not trusted").WithHint("check " + req.Surface().SettingName("tls"))
	case errors.As(err, &dial):
		return view.Errorf(namespace+".unreachable", "%s failed: %v", dial.Op, dial.Err).WithHint(retry(req))
	}
	return view.Errorf(namespace+".failed", "%v", err)
}

func refusal(req plugin.Request, err error) *view.Error {
	switch answer := minio.ToErrorResponse(err); answer.Code {
	case "AccessDenied", "InvalidAccessKeyId", "SignatureDoesNotMatch":
		return view.Errorf(namespace+".denied", "%s", answer.Message).WithHint("check " + req.Surface().SettingName("user", "token"))
	case "NoSuchBucket", "NoSuchKey":
		return view.Errorf(namespace+".missing", "%s/%s does not exist", answer.BucketName, answer.Key).WithHint(retry(req))
	case "SlowDown":
		return view.Errorf(namespace+".busy", "the service asks for fewer calls").WithHint(retry(req))
	case "AuthorizationHeaderMalformed":
		return view.Errorf(namespace+".zone", "the bucket is in %s", answer.Region).WithHint("set " + req.Surface().InputName("zone"))
	}
	text := err.Error()
	for _, state := range []string{"LOADING", "READONLY", "CLUSTERDOWN", "NOAUTH"} {
		if strings.HasPrefix(text, state) {
			return view.Errorf(namespace+"."+strings.ToLower(state), "the index answers %s", text).WithHint(retry(req))
		}
	}
	return nil
}

// retry spells a call that reaches the same service, from whichever inputs were given.
func retry(req plugin.Request) string {
	var args []plugin.Arg
	if zone := req.String("zone"); zone != "" {
		args = append(args, plugin.Arg{Name: "zone", Value: zone})
	}
	if req.Surface() != plugin.SurfaceMCP {
		for _, name := range []string{"endpoint", "user", "cluster", "tenant"} {
			if value := strings.TrimSpace(req.String(name)); value != "" {
				args = append(args, plugin.Arg{Name: name, Value: value})
			}
		}
		if req.Bool("tls") {
			args = append(args, plugin.Arg{Name: "tls", Value: true})
		}
	}
	if len(args) == 0 {
		return "see what there is with " + req.Surface().CapabilityName(overview)
	}
	return "see what there is with " + req.Surface().Call(overview, args...)
}
