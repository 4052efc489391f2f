package store

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"strings"
)

// dialect is all that differs between the two databases.
type dialect struct {
	kind        string // for the log
	open        func() (*sql.DB, error)
	connections int
	isInMemory  bool // if so, closing it loses the games
	isRemote    bool
	// writeBatch makes up to batchSize writes in one commit, and sets their isDone.
	writeBatch func(ctx context.Context, db *database, batch []*queuedWrite) error
	batchSize  int

	beginMigration []string // the first statements of a migration's transaction
	afterMigration []string // these run once the version is known to be ours

	// isConflict reports whether an error only means that another process was in the way.
	isConflict func(error) bool
	// needsReopening reports whether opening afresh may mend what a new connection would not:
	// a file that was put right, or a database that was made again.
	needsReopening func(error) bool
	// measure returns what the games take, which has changed by added through this process.
	measure func(ctx context.Context, db *database, added int64) (int64, error)
	// recount, unless it is empty, corrects what measure keeps.
	recount string
}

var (
	postgresURL      = regexp.MustCompile(`(?i)^postgres(ql)?://`)
	postgresKeywords = regexp.MustCompile(`^(host|hostaddr|port|dbname|user|password|service|sslmode)\s*=`)
	// mistypedAddress finds a scheme, a login, a host with its port, or a password.
	mistypedAddress = regexp.MustCompile(
		`(?i)://|^\W*(jdbc:|pg:|psql:|postg\w*(:|//))|\w\w:[^/\\]*@|^[\w.-]{2,}:\d+(/|$)|password\s*=|^\W*host=`)
)

func dialectOf(location string) dialect {
	// A value from a file, such as a Kubernetes Secret, often ends in a newline.
	address := strings.TrimSpace(location)
	switch {
	case postgresURL.MatchString(address):
		scheme, rest, _ := strings.Cut(address, "://")
		return postgresAt(strings.ToLower(scheme) + "://" + rest)
	case postgresKeywords.MatchString(address):
		return postgresAt(address)
	case mistypedAddress.MatchString(address):
		// As a file, it would hold games where nobody looks, with a password in its name.
		return refused("its location is neither a file nor a PostgreSQL address; " +
			"use postgres://user:password@host:port/database")
	case location == "":
		return refused("it has no location")
	case location == InMemory:
		return sqliteInMemory()
	default:
		return sqliteAt(location)
	}
}

// refused returns the dialect of a store that never opens.
func refused(cause string) dialect {
	d := sqliteInMemory()
	d.kind = "none"
	d.open = func() (*sql.DB, error) { return nil, errors.New(cause) }
	return d
}
