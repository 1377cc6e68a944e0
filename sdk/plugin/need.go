package plugin

// Need is a credential location that a plugin asks for. It stays closed until
// the operator allows it.
type Need string

// The credential locations.
const (
	NeedKubeconfig Need = "kubeconfig"
	NeedSSH        Need = "ssh"
	NeedAWS        Need = "aws"
	NeedGnuPG      Need = "gnupg"
	NeedDocker     Need = "docker"
	NeedGCloud     Need = "gcloud"
	NeedNetrc      Need = "netrc"
	NeedNPM        Need = "npmrc"
	NeedPyPI       Need = "pypirc"
	NeedGitCreds   Need = "git-credentials"
)

// KnownNeeds returns every Need.
func KnownNeeds() []Need {
	return []Need{NeedKubeconfig, NeedSSH, NeedAWS, NeedGnuPG, NeedDocker, NeedGCloud, NeedNetrc, NeedNPM, NeedPyPI, NeedGitCreds}
}

// Location returns the file or directory that n opens, slash-separated and
// relative to the home directory. It is "" for an unknown Need.
func (n Need) Location() string {
	switch n {
	case NeedKubeconfig:
		return ".kube"
	case NeedDocker:
		return ".docker/config.json"
	case NeedGCloud:
		return ".config/gcloud"
	case NeedSSH, NeedAWS, NeedGnuPG, NeedNetrc, NeedNPM, NeedPyPI, NeedGitCreds:
		return "." + string(n)
	}
	return ""
}
