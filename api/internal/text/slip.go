package text

import (
	"bytes"
	"regexp"

	"github.com/go-json-experiment/json/jsontext"
)

// slipWindow is how much of a body is searched for a slip. It holds the longest row.
const slipWindow = 4 << 10

// Each pattern is evidence in the body itself, so that no advice is a mere guess.
var (
	fencedJSON = regexp.MustCompile("^```\\w*\\s*\\{\\s*[^{\\s]")
	titledJSON = regexp.MustCompile(`\n\s*\{\s*"\w+"\s*:`)
	fileName   = regexp.MustCompile(`^[\pL\pN_ ./\\:~-]{1,100}\.(?:[a-z]{2,4}|[A-Z]{3})$`)
)

// LikelySlip returns a sentence to end an error with, or "" if the body shows no slip. The
// advice suits a route that takes only JSON, unless takesText.
func LikelySlip(body []byte, takesText bool) string {
	content := bytes.TrimSpace(body)
	start := content[:min(len(content), slipWindow)]
	starts := func(prefix string) bool { return bytes.HasPrefix(start, []byte(prefix)) }
	switch {
	case isBinary(start):
		return ". The body is a binary file, which no route takes"
	case fencedJSON.Match(start):
		return ". Remove the code fence (```) around the request"
	case starts("'{"), starts(`"{`):
		return ". Remove the quotes around the JSON object; " +
			`cmd.exe keeps single quotes, so use --data-binary "@file" there`
	case !starts("[") && titledJSON.Match(start):
		return ". A JSON request must start with its {, so remove the lines above that"
	case starts("@"):
		return `. The body is a file's name, not its content; use curl --data-binary "@file"`
	case fileName.Match(start):
		return `. The body is a file's name, not its content; use curl --data-binary "@` + string(start) + `"`
	case starts("%7B"), starts("%7b"):
		return ". The body is URL-encoded; send the JSON as it is"
	case takesText && bytes.Contains(start, []byte(`\n`)) && !bytes.ContainsAny(content, "\r\n"):
		return `. The body has \n typed as two characters; ` +
			`use real line ends, or send a file with curl --data-binary "@file"`
	case starts(`"board"`), starts("[") && jsontext.Value(content).IsValid(jsontext.AllowDuplicateNames(true)):
		return `. A JSON request is an object, such as {"board": [...], ...}`
	default:
		return ""
	}
}
