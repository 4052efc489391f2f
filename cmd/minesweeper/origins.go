package main

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
)

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// hostNames is lenient about ASCII, as browsers are, so that '_' and the wildcard pass.
var hostNames = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false))

// parseOrigins writes each origin as browsers send it, and refuses any that could never match.
func parseOrigins(list string) ([]string, error) {
	var origins []string
	for given := range strings.SplitSeq(list, ",") {
		origin, ok := normalOrigin(strings.TrimSuffix(strings.TrimSpace(given), "/"))
		if !ok {
			return nil, fmt.Errorf("%q is not an origin such as https://example.com or https://*.example.com", given)
		}
		origins = append(origins, origin)
	}
	return origins, nil
}

// isOrigin reports whether text is a scheme and a host, and nothing more.
func isOrigin(text string) bool {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" || strings.Contains(text, "*") {
		return false
	}
	return strings.EqualFold(text, parsed.Scheme+"://"+parsed.Host)
}

func normalHost(host string) (string, error) {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.String(), nil
	}
	return hostNames.ToASCII(host)
}

func normalOrigin(origin string) (normal string, ok bool) {
	if origin == "*" {
		return origin, true
	}
	if !isOrigin(strings.Replace(origin, "*", "0", 1)) {
		return "", false
	}
	// The parts are cut from the origin itself, since any of them may have the wildcard.
	scheme, authority, _ := strings.Cut(strings.ToLower(origin), "://")
	host, port, err := net.SplitHostPort(authority)
	if err != nil {
		host = strings.Trim(authority, "[]")
	}
	if number, err := strconv.ParseUint(port, 10, 16); err == nil {
		port = strconv.FormatUint(number, 10)
	} else if port != "" && !strings.Contains(port, "*") {
		return "", false
	}
	host, err = normalHost(host)
	if err != nil {
		return "", false
	}
	if port == defaultPorts[scheme] {
		port = ""
	}
	return scheme + "://" + strings.TrimSuffix(net.JoinHostPort(host, port), ":"), true
}
