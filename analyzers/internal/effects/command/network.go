package command

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

var networkTools = []form{
	reads("dig host nslookup whois ping ping6 traceroute tracepath mtr netstat ssh-keyscan iptables-save ip6tables-save"),
	reads("named-checkconf"),
	reads("named-checkzone").values("-c -i -f -F -k -m -M -n -r -s -S -t -w").writing("-o").files(1),
	readsUnless("ss", "--kill -K").writing("-D --diag"),
	readsUnless("arp", "-d --delete -s --set -f"),
	either("ifconfig", does("").taking(2), reads("")),
	either("route", does("").withOperand("add del delete flush change"), reads("")),
	either("nc ncat netcat", reads("").given("-z")),
	group("ip",
		group("netns", reads(""), reads("list ls show identify pids"), reads("exec").inOrder().carrying(wraps(1)), does("add attach set"), deletes("del delete")),
		group("a addr address l link r route ru rule n neigh neighbor neighbour maddr tunnel tuntap",
			reads(""), reads("show sh list ls lst get"), does("add append change replace set"), deletes("del delete flush")),
	).long().leads("-n -netns -f -family"),
	either("iptables ip6tables",
		deletes("").given("--flush -F -D --delete -X --delete-chain"),
		does("").given("-A --append -I --insert -R --replace -N --new-chain -P --policy -E --rename-chain -Z --zero"),
		reads("").given("-L --list -S --list-rules -C --check"),
	).values("-t --table -j -p -s -d -m -i -o").running("--modprobe"),
	group("nft", reads("list get describe"), does("add insert create replace rename reset").dry("-c --check"), deletes("delete flush destroy").dry("-c --check")),
	group("ufw", reads("status show version"), does("enable disable reload reset allow deny reject limit insert delete default logging route").dry("--dry-run")),
	group("wg", reads(""), reads("show showconf genkey genpsk pubkey"), does("set setconf addconf syncconf")),

	reads("curl").helpful().urls().carrying(curlRequest).beware("--config").
		writing("--output -o -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr --libcurl --etag-save --hsts --alt-svc").
		values(`-X --request -H --header -d --data --data-* --json -F --form --form-string -T --upload-file -u --user -A --user-agent -e --referer -b --cookie
			-w --write-out -m --max-time --max-redirs --max-filesize --connect-timeout --connect-to --resolve --retry --retry-delay --retry-max-time -x --proxy -U
			--proxy-user --noproxy -E --cert --cert-type --key --key-type --cacert --capath --ciphers --pass -K --config -r --range -C --continue-at -z -y -Y -t -P
			-Q --quote --url --url-query --unix-socket --oauth2-bearer --aws-sigv4 --limit-rate --interface --netrc-file --output-dir --proto --proto-* --mail-from --mail-rcpt`),
	either("wget", reads("").given("--spider -O --output-document"), does("").here()).helpful().urls().carrying(wgetRequest).into("-P --directory-prefix").
		writing("--output-document -O -o --output-file -a --append-output --save-cookies").running("--use-askpass").attaches("-n").
		values(`-P --directory-prefix -T --timeout -t --tries -U --user-agent --header --method --post-data --post-file --body-data --body-file --user --password
			-e -i -l -w -A -R --ca-certificate --certificate --private-key --max-redirect`),
}

// request judges an HTTP request by the last method given, or else by the one that its other flags imply.
func request(given []string, implied string) external.Verdict {
	method := implied
	if len(given) > 0 {
		method = strings.ToUpper(given[len(given)-1])
	}
	switch what := "sends an HTTP " + method; method {
	case "GET", "HEAD", "OPTIONS", "PROPFIND":
		return external.Verdict{}
	case "PUT", "PATCH", "DELETE":
		return external.Verdict{Certainty: external.Certain, What: what, Removes: method == "DELETE"}
	case "POST": // as often a search, a count or a login
		return external.MayChange(what)
	}
	return external.Unverified("sends an HTTP request whose method is not known to only read")
}

func curlRequest(r resolved) []payload {
	implied := "GET"
	switch {
	case r.has("-T --upload-file"):
		implied = "PUT"
	case r.has("-d --data* --json -F --form --form-string") && !r.has("-G --get"):
		implied = "POST"
	}
	v := request(r.valuesOf("-X --request"), implied)
	if r.has("-O --remote-name --remote-name-all") {
		dirs := append([]string{"."}, r.valuesOf("--output-dir")...)
		v = external.Worse(v, r.changing(external.Changes("writes a file with `curl -O`"), dirs[len(dirs)-1]))
	}
	if r.has("-K --config -Q --quote") {
		v = external.Worse(v, unverified("curl"))
	}
	return judged(v)
}

func wgetRequest(r resolved) []payload {
	if r.has("--post-data --post-file") {
		return judged(request(r.valuesOf("--method"), "POST"))
	}
	return judged(request(r.valuesOf("--method"), "GET"))
}
