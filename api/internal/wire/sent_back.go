package wire

// SentBack is the fields of a game's reply that say nothing about its board. A request
// that embeds them takes such a reply as it is.
type SentBack struct {
	Status       Ignored `json:"status"`
	Opened       Ignored `json:"opened"`
	Seed         Ignored `json:"seed"`
	ID           Ignored `json:"id"`
	PlayerID     Ignored `json:"player_id"`
	WatchID      Ignored `json:"watch_id"`
	Version      Ignored `json:"version"`
	Milliseconds Ignored `json:"milliseconds"`
	ExpiresAt    Ignored `json:"expires_at"`
	Replay       Ignored `json:"replay"`
}
