package api

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	// The docs write curl in this one form, which the test reads without a shell.
	curlExample  = regexp.MustCompile(`(?s)^curl localhost:8080(/\S*)(?:(?: \\\n)? +(?:-d|--data-binary) '([^']*)')?\n(.*)$`)
	relativeLink = regexp.MustCompile(`\]\(([^):#]+)(?:#[^)]*)?\)`)
)

func manual(t *testing.T) map[string]string {
	t.Helper()
	files, _ := filepath.Glob("../docs/*.md")
	pages := map[string]string{}
	for _, file := range append(files, "../README.md") {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		pages[file] = strings.ReplaceAll(string(content), "\r\n", "\n")
	}
	return pages
}

func TestCurlExamplesAreTrue(t *testing.T) {
	ran := 0
	for file, page := range manual(t) {
		written := strings.Count(page, "curl localhost")
		for _, block := range consoleBlock.FindAllStringSubmatch(page, -1) {
			for _, command := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				parts := curlExample.FindStringSubmatch(command)
				if parts == nil {
					t.Errorf("%s: cannot read %q", file, command)
					continue
				}
				method, path, body, want := http.MethodPost, parts[1], parts[2], parts[3]
				if body == "" {
					method = http.MethodGet
				}
				if got := send(service, method, path, body).Body.String(); strings.TrimSpace(got) != strings.TrimSpace(want) {
					t.Errorf("%s: %s %s gives\n%s\nbut the page shows\n%s", file, path, body, got, want)
				}
				written, ran = written-1, ran+1
			}
		}
		if written != 0 {
			t.Errorf("%s has %d curl commands outside console blocks", file, written)
		}
	}
	if ran == 0 {
		t.Error("no examples were found")
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for file, page := range manual(t) {
		for _, link := range relativeLink.FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(file), link[1])); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}
