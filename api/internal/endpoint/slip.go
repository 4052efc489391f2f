package endpoint

import (
	"bytes"
	"errors"

	"github.com/minesweeper/minesweeper/api/internal/problem"
	"github.com/minesweeper/minesweeper/api/judge"
)

// withSlip turns a break of a text format into a problem, with the slip that
// likely caused it. Other errors pass through.
func (x *Exchange) withSlip(err error) error {
	if _, ok := errors.AsType[*judge.Error](err); !ok {
		return err
	}
	return problem.New(problem.MalformedBody, "%v%s", err, likelySlip(x.body))
}

func likelySlip(body []byte) string {
	content := bytes.TrimSpace(body)
	starts := func(prefix string) bool { return bytes.HasPrefix(content, []byte(prefix)) }
	switch {
	case bytes.Contains(content, []byte("```")):
		return ". Remove the code fence (```) around the request"
	case starts("'{"), starts(`"{`):
		return ". Remove the quotes around the JSON object; cmd.exe keeps single quotes, so use --data-binary @file there"
	case starts("@"):
		return ". The body is a file's name, not its content; use curl --data-binary @file"
	case starts("%7B"), starts("%7b"):
		return ". The body is URL-encoded; send the JSON as it is"
	case starts("["), starts(`"`):
		return `. A JSON request is an object, such as {"board": [...], ...}`
	case content[0] >= '0' && content[0] <= '9' && !bytes.ContainsAny(body, "\r\n"):
		return ". The body has no line ends: curl -d @file drops them, so use --data-binary @file"
	default:
		return ""
	}
}
