package main

import "testing"

func TestOriginsAreWrittenAsBrowsersSendThem(t *testing.T) {
	for given, want := range map[string]string{
		"*":                        "*",
		" HTTPS://A.example:443/":  "https://a.example",
		"http://a.example:443":     "http://a.example:443",
		"http://my_host:080":       "http://my_host",
		"https://*.Bücher.example": "https://*.xn--bcher-kva.example",
		"http://localhost:*":       "http://localhost:*",
		"http://[0:0::1]":          "http://[::1]",
		"http://[::1]:8080":        "http://[::1]:8080",
		"capacitor://localhost":    "capacitor://localhost",
		"http://a.example:70000":   "",
		"https://me@a.example":     "",
		"https://*.*.example":      "",
	} {
		if got, err := parseOrigins(given); (err != nil) != (want == "") || err == nil && got[0] != want {
			t.Errorf("%q: got %q, %v, want %q", given, got, err, want)
		}
	}
}
