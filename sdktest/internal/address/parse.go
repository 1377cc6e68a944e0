package address

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

var (
	urlForm    = regexp.MustCompile(`(?i)\b([a-z][a-z0-9+.-]*)://(?:[^\s/?#]*@)?([^\s/?#;]*)(\S*)`)
	socketForm = regexp.MustCompile(`(?i)\bunix(?::/*?|\()(/[^/\s][^\s?)]*|@\S+)`)
	// It stands alone, in a list, or as in MySQL's tcp(host:port).
	hostPortForm = regexp.MustCompile(`(?i)(?:^|[\s,(=@])((?:\[[0-9a-f:.]+\]|[a-z0-9._-]*):\d{1,5})\b`)
	settingForm  = regexp.MustCompile(`(?i)\b(host|hostaddr|server|port)\s*=\s*'?([^\s&;']+)`)
	hostForm     = regexp.MustCompile(`(?i)^[a-z0-9_][a-z0-9._-]*$`)
)

// schemePorts holds the ports that URLs leave out. Any other scheme allows the whole host.
var schemePorts = map[string]uint16{
	"http": 80, "https": 443, "ws": 80, "wss": 443, "ssh": 22, "postgres": 5432, "postgresql": 5432,
	"mysql": 3306, "redis": 6379, "rediss": 6379, "mongodb": 27017, "amqp": 5672, "amqps": 5671, "nats": 4222,
}

// Parse reads a URL, a connection string, host:port, a host, or a socket's path. It returns nothing for other text.
func Parse(text string) List {
	if found := within(text); len(found) > 0 {
		return found
	}
	if isHost(text) {
		return List{{Host: strings.ToLower(text)}}
	}
	return nil
}

// within returns the addresses in text that can be told by their form.
func within(text string) (found List) {
	if strings.HasPrefix(text, "/") || strings.HasPrefix(text, "@") {
		return List{{Socket: text}}
	}
	if m := socketForm.FindStringSubmatch(text); m != nil {
		return List{{Socket: m[1]}}
	}
	for _, m := range urlForm.FindAllStringSubmatch(text, -1) {
		found = append(found, ofURL(strings.ToLower(m[1]), m[2], m[3])...)
	}
	for _, m := range hostPortForm.FindAllStringSubmatch(withoutUser(urlForm.ReplaceAllString(text, "")), -1) {
		found = append(found, ofHostPort(m[1], 0))
	}
	return append(found, ofSettings(text)...)
}

// withoutUser drops user:password@, where a password of digits would pass for a port.
func withoutUser(text string) string { return text[strings.LastIndex(text, "@")+1:] }

func ofURL(scheme, hosts, rest string) (found List) {
	if hosts == "" && scheme != "file" { // gRPC's dns:///host:port
		if m := hostPortForm.FindStringSubmatch(strings.TrimPrefix(rest, "/")); m != nil {
			hosts = m[1]
		}
	}
	for host := range strings.FieldsFuncSeq(hosts, func(r rune) bool { return r == ',' }) {
		found = append(found, ofHostPort(host, schemePorts[scheme]))
	}
	return found
}

func ofHostPort(text string, usual uint16) Address {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host = strings.Trim(text, "[]")
	}
	return Address{Host: cmp.Or(strings.ToLower(host), "localhost"), Port: cmp.Or(portOf(port), usual)}
}

// ofSettings reads "host=a port=1", as PostgreSQL and ODBC write it.
func ofSettings(text string) List {
	var hosts, ports []string
	for _, m := range settingForm.FindAllStringSubmatch(text, -1) {
		value, _ := url.PathUnescape(m[2])
		if values := strings.Split(value, ","); strings.EqualFold(m[1], "port") {
			ports = append(ports, values...)
		} else {
			hosts = append(hosts, values...)
		}
	}
	return pairs(hosts, ports)
}

// pairs returns each host with each port, or with any if there is none.
func pairs(hosts, ports []string) (found List) {
	if len(ports) == 0 {
		ports = []string{""}
	}
	for _, host := range hosts {
		for _, port := range ports {
			if strings.HasPrefix(host, "/") {
				found = append(found, Address{Socket: host})
			} else if isHost(host) {
				found = append(found, Address{Host: strings.ToLower(host), Port: portOf(port)})
			}
		}
	}
	return found
}

func portOf(text string) uint16 {
	port, _ := strconv.ParseUint(text, 10, 16)
	return uint16(port)
}

func isHost(text string) bool { return isIP(text) || hostForm.MatchString(text) }

func isIP(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}
