package main

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func loanCapabilities() []plugin.Capability {
	loanID := required("loan", "the loan's reference")
	return []plugin.Capability{
		{ID: "museum.loan.list", Summary: "List loans", Safety: plugin.Read, Run: listLoans, Inputs: []plugin.Field{
			optional("borrower", "who has them"), optional("state", "open, late or closed"), limitInput,
		}},
		{ID: "museum.loan.more", Summary: "Go on with a list of loans", Safety: plugin.Read, Run: moreLoans, Inputs: []plugin.Field{
			required("link", "the link that the last page gave"),
		}},
		{ID: "museum.loan.show", Summary: "Show a loan", Safety: plugin.Read, Run: showLoan, Inputs: []plugin.Field{loanID}},
		{ID: "museum.partner.loans", Summary: "List a partner museum's loans", Safety: plugin.Read, Run: partnerLoans, Inputs: []plugin.Field{
			required("partner", "its short name"),
		}},
		{ID: "museum.courier.track", Summary: "Track a crate", Safety: plugin.Read, Run: trackCrate, Inputs: []plugin.Field{
			required("courier", "north, south or overseas"), required("crate", "its number"),
		}},
		{ID: "museum.loan.extend", Summary: "Extend a loan", Safety: plugin.Write, Scope: "loan", Run: extendLoan, Inputs: []plugin.Field{
			loanID, required("until", "the new last day"), optional("reason", "why"),
		}},
		{ID: "museum.loan.cancel", Summary: "Cancel a loan", Safety: plugin.Destructive, Scope: "loan", Run: cancelLoan, Inputs: []plugin.Field{loanID}},
	}
}

type loan struct {
	Reference string `json:"reference"`
	Object    string `json:"object"`
	Borrower  string `json:"borrower"`
	Until     string `json:"until"`
}

type loanPage struct {
	Loans []loan `json:"loans"`
	Total int    `json:"total"`
}

func (p loanPage) view() view.View {
	table := view.Table{Total: p.Total, Columns: []view.Column{{Name: "reference"}, {Name: "object"}, {Name: "borrower"}, {Name: "until"}}}
	for _, l := range p.Loans {
		table.Rows = append(table.Rows, []string{l.Reference, l.Object, l.Borrower, l.Until})
	}
	return table
}

func (s *service) page(ctx context.Context, address string) (view.View, error) {
	var page loanPage
	if err := s.get(ctx, address, &page); err != nil {
		return nil, err
	}
	return page.view(), nil
}

func listLoans(ctx context.Context, req plugin.Request) (view.View, error) {
	query := url.Values{"limit": {strconv.Itoa(req.Int("limit"))}}
	for _, name := range []string{"borrower", "state"} {
		if v := req.String(name); v != "" {
			query.Set(name, v)
		}
	}
	s := serviceOf(req)
	return s.page(ctx, s.address(query, "loans"))
}

func moreLoans(ctx context.Context, req plugin.Request) (view.View, error) {
	s := serviceOf(req)
	link, err := s.ownLink(req.String("link"))
	if err != nil {
		return nil, err
	}
	return s.page(ctx, link)
}

func showLoan(ctx context.Context, req plugin.Request) (view.View, error) {
	s := serviceOf(req)
	var l loan
	if err := s.get(ctx, s.address(nil, "loans", req.String("loan")), &l); err != nil {
		return nil, err
	}
	return view.KeyValue{Pairs: []view.Pair{
		{Key: "object", Value: l.Object}, {Key: "borrower", Value: l.Borrower}, {Key: "until", Value: l.Until},
	}}, nil
}

var hostLabel = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

func partnerLoans(ctx context.Context, req plugin.Request) (view.View, error) {
	partner := req.String("partner")
	if !hostLabel.MatchString(partner) {
		return nil, view.Errorf("museum.partner", "%q is not a partner's short name", partner)
	}
	return serviceOf(req).page(ctx, "https://"+partner+".lending.example/loans")
}

var couriers = map[string]string{"north": "north.crates.example", "south": "south.crates.example", "overseas": "crates.example"}

func trackCrate(ctx context.Context, req plugin.Request) (view.View, error) {
	host, known := couriers[req.String("courier")]
	if !known {
		return nil, view.Errorf("museum.courier", "there is no courier %q", req.String("courier"))
	}
	address := url.URL{Scheme: "https", Host: host, Path: "/track", RawQuery: "crate=" + url.QueryEscape(req.String("crate"))}
	var answer struct{ Place string }
	if err := serviceOf(req).get(ctx, address.String(), &answer); err != nil {
		return nil, err
	}
	return view.Text{Body: answer.Place}, nil
}

func extendLoan(ctx context.Context, req plugin.Request) (view.View, error) {
	reference, until := req.String("loan"), req.String("until")
	if req.DryRun {
		return view.Text{Body: fmt.Sprintf("would extend %s until %s", reference, until)}, nil
	}
	s := serviceOf(req)
	body := map[string]string{"until": until, "reason": req.String("reason")}
	if err := s.do(ctx, http.MethodPatch, s.address(nil, "loans", reference), body, nil); err != nil {
		return nil, err
	}
	return view.Text{Body: "extended " + reference}, nil
}

func cancelLoan(ctx context.Context, req plugin.Request) (view.View, error) {
	reference := req.String("loan")
	if req.DryRun {
		return view.Text{Body: "would cancel " + reference}, nil
	}
	s := serviceOf(req)
	address, err := url.JoinPath(s.base, "loans", url.PathEscape(reference))
	if err != nil {
		return nil, err
	}
	return view.Text{Body: "cancelled " + reference}, s.do(ctx, http.MethodDelete, address, nil, nil)
}
