package held

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

// IDs are the ids of a game that one holder knows. Each is a one-way hash of the one above
// it, so a holder can work out the weaker ones and no other. Stored games depend on that hash.
type IDs struct {
	Owner  string // may play and delete the game, and gets its replay
	Player string // may play
	Watch  string // may only read
}

// An owner's id is in upper case, so it has neither prefix.
const (
	playerPrefix = "p-"
	watchPrefix  = "w-"
)

// isID keeps from the database what it could not take as text.
func isID(id string) bool {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	return id != "" && len(id) <= 64 && strings.Trim(id, letters) == ""
}

// idsFrom returns an id and the weaker ones.
func idsFrom(id string) (ids IDs) {
	switch {
	case strings.HasPrefix(id, watchPrefix):
		ids.Watch = id
	case strings.HasPrefix(id, playerPrefix):
		ids.Player = id
		ids.Watch = derive(watchPrefix, id)
	default:
		ids = idsFrom(derive(playerPrefix, id))
		ids.Owner = id
	}
	return ids
}

func derive(prefix, stronger string) string {
	const length = 26 // characters, which hold 130 bits
	sum := sha256.Sum256([]byte("minesweeper " + prefix + stronger))
	return prefix + base32.StdEncoding.EncodeToString(sum[:])[:length]
}

// key returns what the store finds the game by. The watcher's id is its alias there.
func (ids IDs) key() string {
	if ids.Owner != "" {
		return ids.Owner
	}
	return ids.Watch
}
