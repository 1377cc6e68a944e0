package install

import "testing"

func TestARefIsToldFromAUsersName(t *testing.T) {
	for given, want := range map[string][2]string{
		"https://host/p.git":              {"https://host/p.git", ""},
		"https://ada@host/p.git":          {"https://ada@host/p.git", ""},
		"https://ada:p@ss@host/p.git@v1":  {"https://ada:p@ss@host/p.git", "v1"},
		"git@host:p.git":                  {"git@host:p.git", ""},
		"git@host:team/p.git@feature/new": {"git@host:team/p.git", "feature/new"},
		"file:///srv/p@1a2b":              {"file:///srv/p", "1a2b"},
		"../a:b@main":                     {"../a:b", "main"},
	} {
		if location, ref, _ := split(given); [2]string{location, ref} != want {
			t.Errorf("%s: got %q and %q", given, location, ref)
		}
	}
}
