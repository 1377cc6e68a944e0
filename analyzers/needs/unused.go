package needs

import (
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// use is what reads a credential location.
type use struct {
	constant string
	// requiredBy are programs that seldom work without it, and readBy those that only may read it.
	requiredBy, readBy []string
	// libraries are parts of import paths.
	libraries []string
}

var uses = map[plugin.Need]use{
	plugin.NeedKubeconfig: {"NeedKubeconfig", []string{"kubectl", "helm"}, []string{"oc", "flux", "argocd", "kustomize", "velero"}, []string{"k8s.io", "helm.sh"}},
	plugin.NeedSSH:        {"NeedSSH", []string{"ssh"}, []string{"scp", "sftp", "rsync", "git", "ssh-keygen", "ssh-add", "ansible"}, []string{"ssh", "go-git"}},
	plugin.NeedAWS:        {"NeedAWS", []string{"aws"}, []string{"terraform", "tofu", "eksctl", "sops"}, []string{"aws", "minio"}},
	plugin.NeedGnuPG:      {"NeedGnuPG", []string{"gpg"}, []string{"gpg2", "git", "pass", "sops"}, []string{"gpg", "pgp"}},
	plugin.NeedGCloud:     {"NeedGCloud", []string{"gcloud"}, []string{"gsutil", "bq", "terraform", "tofu"}, []string{"google"}},
	plugin.NeedDocker:     {"NeedDocker", nil, []string{"docker", "podman", "nerdctl", "skopeo", "crane", "helm", "cosign", "oras"}, []string{"docker", "moby", "container", "oras"}},
	plugin.NeedNetrc:      {"NeedNetrc", nil, []string{"curl", "wget", "git", "go", "pip"}, []string{"netrc"}},
	plugin.NeedNPM:        {"NeedNPM", nil, []string{"npm", "npx", "pnpm", "yarn"}, nil},
	plugin.NeedPyPI:       {"NeedPyPI", nil, []string{"twine", "pip", "uv", "poetry", "python", "python3"}, nil},
	plugin.NeedGitCreds:   {"NeedGitCreds", nil, []string{"git"}, []string{"go-git"}},
}

func unusedNeeds(s *check.Subject, d *decl.Declaration) []check.Issue {
	var issues []check.Issue
	for i, need := range d.Plugin.Needs {
		if !slices.ContainsFunc(s.Packages, func(pkg *ir.Package) bool { return seemsToUse(pkg, need) }) {
			issues = append(issues, unused.OnValue(d, "", plugin.ValuePath("Needs").Index(i),
				"nothing seems to use ~/%s, yet the operator is asked to allow it; remove the Need unless something does use it", need.Location()))
		}
	}
	return issues
}

// seemsToUse takes any mention of the location, a program or a library for a use.
func seemsToUse(pkg *ir.Package, need plugin.Need) bool {
	if sdkpath.RoleOf(pkg.Path) != sdkpath.None {
		return false
	}
	u, found := uses[need], false
	for _, imported := range pkg.Imports {
		found = found || slices.ContainsFunc(u.libraries, func(library string) bool { return strings.Contains(imported, library) })
	}
	telling := strings.TrimSuffix(strings.TrimPrefix(need.Location(), ".config/"), "/config.json")
	pkg.EachFunc(func(f *ir.Func) {
		f.Body.Walk(func(n *ir.Node) {
			if n.Op == ir.Literal {
				name := path.Base(n.Text)
				found = found || strings.Contains(n.Text, telling) || slices.Contains(u.requiredBy, name) || slices.Contains(u.readBy, name)
			}
		})
	})
	return found
}
