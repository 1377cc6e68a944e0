package host

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/launch"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/internal/sdk/wire"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// CodeInvalid is the code of a declaration that the host refuses.
const CodeInvalid = "plugin.invalid"

const shownProblems = 10

func (h *Host) trustedLoader(name string, keeper *launch.Keeper) catalog.Loader {
	return func() (*catalog.Plugin, error) {
		approval, err := h.Trust.Verify(name)
		if err != nil {
			return nil, err
		}
		e := &external{host: h, keeper: keeper, program: approval.Program(), allowed: stillApproved(approval, h.Trust.Approval)}
		p, err := e.loadApproved(approval)
		if err != nil {
			return nil, view.AsError(err).WithHint("to read its declaration again: " + approval.Again())
		}
		// The file on PATH is looked at once for each call, and the cheaper store again as it starts.
		verify := stillApproved(approval, h.Trust.Verify)
		p.Check = func() error {
			_, err := verify()
			if err != nil {
				keeper.Retire()
			}
			return err
		}
		return p, nil
	}
}

func (e *external) loadApproved(approval trust.Approval) (*catalog.Plugin, error) {
	declaration, err := approval.Declaration()
	if err != nil {
		return nil, view.Errorf(CodeInvalid, "the plugin %s cannot be loaded: %w", approval.Name, err)
	}
	return e.load(approval.Name, approval.Digest, declaration)
}

// stillApproved lets untrust, allow and disallow reach a host that is already running.
func stillApproved(loaded trust.Approval, lookup func(name string) (trust.Approval, error)) func() ([]plugin.Need, error) {
	return func() ([]plugin.Need, error) {
		now, err := lookup(loaded.Name)
		if err == nil && now.Digest != loaded.Digest {
			err = view.Refusef(trust.CodeUntrusted, "the plugin %s was replaced, and rta needs a restart to use the new one", loaded.Name)
		}
		return now.Allowed, err
	}
}

// Adopt adds a plugin to the catalogue without trust and with its Needs open,
// in place of an installed one of the same name. It is for a program that the
// operator has just built, and comes before any other use of the host. Its
// standard error goes to log, unless that is nil.
func (h *Host) Adopt(ctx context.Context, name, program string, log func(line string)) (*catalog.Plugin, error) {
	digest, err := trust.Digest(program)
	if err != nil {
		return nil, err
	}
	declaration, err := h.describe(ctx, launch.Spec{Name: name, Program: program, Log: log})
	if err != nil {
		return nil, err
	}
	e := &external{host: h, keeper: h.newKeeper(), program: program, log: log}
	p, err := e.load("", digest, declaration)
	if err != nil {
		return nil, err
	}
	if err := h.CheckName(p.Name); err != nil {
		return nil, err
	}
	e.allowed = func() ([]plugin.Need, error) { return p.Needs, nil }
	h.loaders[p.Name] = func() (*catalog.Plugin, error) { return p, nil }
	h.Catalog = catalog.New(h.loaders)
	return p, nil
}

// CheckName says why a plugin cannot have that name.
func (h *Host) CheckName(name string) error {
	if _, taken := h.parts.Builtins[name]; taken {
		return view.Errorf(CodeInvalid, "the name %s belongs to a built-in", name).WithHint("give the plugin another name")
	}
	for _, problem := range plugin.Validate(plugin.Plugin{Name: name}) {
		if problem.Path == "Name" {
			return view.Errorf(CodeInvalid, "%s", problem)
		}
	}
	return nil
}

// load reads a declaration that must bear the given name, if there is one.
func (e *external) load(name, digest string, declaration []byte) (*catalog.Plugin, error) {
	declared, err := wire.DecodeDeclaration(declaration, e.handler)
	if err != nil {
		return nil, view.Errorf(CodeInvalid, "the plugin %s cannot be loaded: %w", name, err)
	}
	p, err := validated(cmp.Or(name, declared.Name), declared)
	if err != nil {
		return nil, err
	}
	p.Digest, e.declared = digest, declared
	return p, nil
}

func validated(name string, p plugin.Plugin) (*catalog.Plugin, error) {
	if p.Name != name {
		return nil, view.Errorf(CodeInvalid, "%s%s declares the name %.64q", trust.Prefix, name, p.Name).
			WithHint("the file's name and the declared name must match")
	}
	problems := plugin.Errors(plugin.Validate(p))
	if len(problems) == 0 {
		return &catalog.Plugin{Plugin: p}, nil
	}
	var list strings.Builder
	for _, problem := range problems[:min(len(problems), shownProblems)] {
		fmt.Fprintf(&list, "\n  %s", problem)
	}
	if more := len(problems) - shownProblems; more > 0 {
		fmt.Fprintf(&list, "\n  and %d more", more)
	}
	return nil, view.Errorf(CodeInvalid, "the declaration of the plugin %.64s is refused:%s", name, &list)
}
