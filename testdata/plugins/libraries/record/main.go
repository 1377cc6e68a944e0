// Command record calls every method of two large HTTP clients, and prints the HTTP methods that each really sent.
//
// Every connection goes to a server of its own on loopback, whatever address it asks for.
package main

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/go-github/v74/github"
	gitlab "gitlab.com/gitlab-org/api/client-go"
)

// Call is a method of a service, and what it sent.
type Call struct {
	Package, Type, Name string
	Sent                []string
}

type recorder struct {
	mu   sync.Mutex
	sent []string
}

func (r *recorder) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sent = append(r.sent, req.Method)
	io.WriteString(w, "null")
}

func (r *recorder) take() (sent []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	sent, r.sent = slices.Compact(r.sent), nil
	return sent
}

func main() {
	r := new(recorder)
	server := httptest.NewServer(r)
	defer server.Close()
	dial := func(context.Context, string, string) (net.Conn, error) {
		return net.Dial("tcp", server.Listener.Addr().String())
	}
	http.DefaultTransport = &http.Transport{DialContext: dial, DialTLSContext: dial}
	client := &http.Client{Timeout: 10 * time.Second}

	hub, err := github.NewClient(client).WithEnterpriseURLs(server.URL, server.URL)
	if err != nil {
		log.Fatal(err)
	}
	lab, err := gitlab.NewClient("", gitlab.WithHTTPClient(client), gitlab.WithBaseURL(server.URL), gitlab.WithoutRetries())
	if err != nil {
		log.Fatal(err)
	}
	if err := json.NewEncoder(os.Stdout).Encode(append(callServices(r, hub), callServices(r, lab)...)); err != nil {
		log.Fatal(err)
	}
}

func callServices(r *recorder, client any) (calls []Call) {
	for field, service := range reflect.ValueOf(client).Elem().Fields() {
		declared := field.Type
		if declared.Kind() == reflect.Pointer {
			declared = declared.Elem()
		}
		if !field.IsExported() || !strings.Contains(declared.Name(), "Service") || service.IsNil() {
			continue
		}
		for i := range field.Type.NumMethod() {
			name := field.Type.Method(i).Name
			call(service.MethodByName(name))
			calls = append(calls, Call{declared.PkgPath(), declared.Name(), name, r.take()})
		}
	}
	return calls
}

func call(method reflect.Value) {
	defer func() { recover() }() // the server's answer is no answer to anything
	var args []reflect.Value
	for param := range method.Type().Ins() {
		args = append(args, sample(param))
	}
	if method.Type().IsVariadic() {
		args = args[:len(args)-1]
	}
	method.Call(args)
}

// sample returns a value that gets a method as far as its request.
func sample(t reflect.Type) reflect.Value {
	for _, v := range []any{"x", context.Background(), strings.NewReader("x"), io.Discard} {
		if t.Kind() == reflect.Interface && reflect.TypeOf(v).Implements(t) {
			return reflect.ValueOf(v)
		}
	}
	switch t.Kind() {
	case reflect.String:
		return reflect.ValueOf("x").Convert(t)
	case reflect.Int, reflect.Int64:
		return reflect.ValueOf(1).Convert(t)
	case reflect.Pointer:
		return reflect.New(t.Elem())
	}
	return reflect.Zero(t)
}
