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
	fileName   = regexp.MustCompile(`^[\pL\pN_ ./\\:~-]{1,100}\.(?:[a-z]{2,4}|[A-Z]{3})$`)
	// gluedLines finds a size that runs into its rows, or rows that run into each other,
	// in the formats of /reveal, /risk and .mine files.
	gluedLines = regexp.MustCompile(`(?i)\d(?:[xo][ ,]?){4}|^1[xo]0[ ,]0` +
		`|^\D*\d+[ ,;\t]+\d+[ ,;\t]+(?:[012][ ,;\t]+)*[012]{2}\b` +
		`|\dx\d+x\d(?:[\d,]*[.?#emhfb]|\d{5})`)
)

// LikelySlip returns a sentence to end an error with, or "" if the body shows no slip.
func LikelySlip(body []byte) string {
	content := bytes.TrimSpace(body)
	start := content[:min(len(content), slipWindow)]
	starts := func(prefix string) bool { return bytes.HasPrefix(start, []byte(prefix)) }
	switch {
	case isBinary(start):
		return ". The body is a binary file; send the board as plain text or JSON"
	case fencedJSON.Match(start):
		return ". Remove the code fence (```) around the request"
	case starts("'{"), starts(`"{`):
		return `. Remove the quotes around the JSON object; cmd.exe keeps single quotes, so use --data-binary "@file" there`
	case starts("@"):
		return `. The body is a file's name, not its content; use curl --data-binary "@file"`
	case fileName.Match(start):
		return `. The body is a file's name, not its content; use curl --data-binary "@` + string(start) + `"`
	case starts("%7B"), starts("%7b"):
		return ". The body is URL-encoded; send the JSON as it is"
	case bytes.Contains(start, []byte(`\n`)):
		return `. The body has \n typed as two characters; use real line ends, or send a file with curl --data-binary "@file"`
	case !bytes.ContainsAny(body, "\r\n") && gluedLines.Match(start):
		return `. The body has no line ends: curl -d drops those of a file, so use --data-binary "@file"`
	case starts(`"board"`), starts("[") && jsontext.Value(content).IsValid(jsontext.AllowDuplicateNames(true)):
		return `. A JSON request is an object, such as {"board": [...], ...}`
	default:
		return ""
	}
}
