package request

import "github.com/minesweeper/minesweeper/api/internal/decode"

// SentBack is the fields of a game's reply that say nothing about its board. A request
// that embeds them takes such a reply as it is.
type SentBack struct {
	Status       decode.Ignored `json:"status"`
	Opened       decode.Ignored `json:"opened"`
	Seed         decode.Ignored `json:"seed"`
	ID           decode.Ignored `json:"id"`
	Version      decode.Ignored `json:"version"`
	Milliseconds decode.Ignored `json:"milliseconds"`
	ExpiresAt    decode.Ignored `json:"expires_at"`
	Replay       decode.Ignored `json:"replay"`
}
