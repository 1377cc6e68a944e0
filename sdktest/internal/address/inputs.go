package address

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

var (
	hostInput = regexp.MustCompile(`(^|-)(host|hostname|server|addr|address|endpoint|broker)(e?s)?$`)
	portInput = regexp.MustCompile(`(^|-)port$`)
)

// Named returns the addresses that the given inputs name. A host and a port may
// be two inputs, and then the one that is not given takes its default.
func Named(fields []plugin.Field, given map[string]any) (found List) {
	for _, f := range fields {
		for _, text := range input.Texts(given[f.Name]) {
			found = append(found, within(text)...)
		}
	}
	hosts, ports := halves(fields, given)
	usualHosts, usualPorts := halves(fields, defaults(fields))
	switch {
	case len(hosts) == 0 && len(ports) > 0:
		hosts = slices.Concat(usualHosts, []string{"localhost"})
	case len(ports) == 0:
		ports = usualPorts
	}
	return append(found, pairs(hosts, ports)...)
}

// DefaultName returns the first address among the defaults that has to be looked up, or "".
func DefaultName(fields []plugin.Field) string {
	for _, a := range Named(fields, defaults(fields)) {
		if a.named() {
			return strings.TrimSuffix(fmt.Sprint(a.Host, ":", a.Port), ":0")
		}
	}
	return ""
}

func defaults(fields []plugin.Field) map[string]any {
	values := map[string]any{}
	for _, f := range fields {
		values[f.Name] = f.Default
	}
	return values
}

// Port reports whether the input holds a port.
func Port(f plugin.Field) bool { return portInput.MatchString(f.Name) }

// halves returns the values that are a host alone, or a port alone.
func halves(fields []plugin.Field, values map[string]any) (hosts, ports []string) {
	for _, f := range fields {
		if port := fmt.Sprint(values[f.Name]); Port(f) && portOf(port) != 0 {
			ports = append(ports, port)
		}
		for _, text := range input.Texts(values[f.Name]) {
			if isIP(text) || text == "localhost" || hostInput.MatchString(f.Name) && isHost(text) {
				hosts = append(hosts, text)
			}
		}
	}
	return hosts, ports
}
