package api

import (
	"bytes"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	// The docs write curl in these forms, which the test reads without a shell.
	curlExample = regexp.MustCompile(`(?s)^(?:curl -s "localhost:8080(/[^"]*)" \| )?curl ['"]?localhost:8080(/[^\s'"]*)['"]? ` +
		`(?:-d|--data-binary) (?:'([^']*)'|@-)(?: -o (\S+))?(?:\n(.*))?$`)
	shownID      = regexp.MustCompile(`(?m)^id (\S+)$`)
	varyingFacts = regexp.MustCompile(`[A-Z2-7]{26}|clock \S+|expires at \S+`)
	link         = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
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
		pages[filepath.Clean(file)] = strings.ReplaceAll(string(content), "\r\n", "\n")
	}
	return pages
}

// terminal runs the commands of one page in order.
type terminal struct {
	t      *testing.T
	gameID string // of the last game that was shown
}

func (term *terminal) run(command string) {
	parts := curlExample.FindStringSubmatch(strings.ReplaceAll(command, "$ID", term.gameID))
	if parts == nil {
		term.t.Errorf("cannot read %q", command)
		return
	}
	pipedPath, path, body, file, want := parts[1], parts[2], parts[3], parts[4], parts[5]
	if pipedPath != "" {
		body = send(service, http.MethodGet, pipedPath, "").Body.String()
	}
	got := post(service, path, body).Body.String()
	if file != "" {
		term.wantPicture([]byte(got), filepath.Join("../docs", file))
		return
	}
	if id := shownID.FindStringSubmatch(got); id != nil {
		term.gameID = id[1]
	}
	steady := func(output string) string { return varyingFacts.ReplaceAllString(strings.TrimRight(output, "\n"), "") }
	if steady(got) != steady(want) {
		term.t.Errorf("%s %s gives\n%s\nbut the page shows\n%s", path, body, got, want)
	}
}

func (term *terminal) wantPicture(got []byte, file string) {
	want, err := os.ReadFile(file)
	if err != nil {
		term.t.Fatal(err)
	}
	gotPixels, err := png.Decode(bytes.NewReader(got))
	wantPixels, _ := png.Decode(bytes.NewReader(want))
	if err != nil || !reflect.DeepEqual(gotPixels, wantPixels) {
		term.t.Errorf("%s is not the picture that its command gives: %v", file, err)
	}
}

func TestCurlExamplesAreTrue(t *testing.T) {
	ran := 0
	for file, page := range manual(t) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			term := terminal{t: t}
			for _, block := range consoleBlock.FindAllStringSubmatch(page, -1) {
				for _, command := range strings.Split("\n"+block[1], "\n$ ")[1:] {
					if !strings.HasPrefix(command, "ID=") {
						term.run(command)
						ran++
					}
				}
			}
			if unread := regexp.MustCompile(`curl .*localhost`).FindString(consoleBlock.ReplaceAllString(page, "")); unread != "" {
				t.Errorf("%q stands outside a console block", unread)
			}
		})
	}
	if ran == 0 {
		t.Error("no examples were found")
	}
}

func hasAnchor(page, anchor string) bool {
	for _, title := range heading.FindAllStringSubmatch(page, -1) {
		if strings.ToLower(strings.ReplaceAll(title[1], " ", "-")) == anchor {
			return true
		}
	}
	return false
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages := manual(t)
	for file, page := range pages {
		for _, parts := range link.FindAllStringSubmatch(page, -1) {
			target, anchor := file, parts[2]
			if parts[1] != "" {
				target = filepath.Join(filepath.Dir(file), parts[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", file, err)
			}
			if anchor != "" && !hasAnchor(pages[target], anchor) {
				t.Errorf("%s: %s has no heading for #%s", file, target, anchor)
			}
		}
	}
}
