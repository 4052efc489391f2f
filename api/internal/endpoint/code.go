package endpoint

import (
	"cmp"
	"net/http"
)

// Code is the stable name of a kind of error.
type Code string

// The codes, which docs/errors.md explains.
const (
	MalformedBody        Code = "malformed_body"
	NotFound             Code = "not_found"
	MethodNotAllowed     Code = "method_not_allowed"
	BodyTooLarge         Code = "body_too_large"
	UnsupportedMediaType Code = "unsupported_media_type"
	InvalidRequest       Code = "invalid_request"
	ImpossiblePosition   Code = "impossible_position"
	TooComplex           Code = "too_complex"
	NoBoardFound         Code = "no_board_found"
	TooManyHeaders       Code = "too_many_headers"
	ClientClosed         Code = "client_closed"
	Forbidden            Code = "forbidden"
	GameNotFound         Code = "game_not_found"
	StaleVersion         Code = "stale_version"
	StoreUnavailable     Code = "store_unavailable"
	StoreFull            Code = "store_full"
	Internal             Code = "internal"
	Overloaded           Code = "overloaded"
)

// statusClientClosed is nginx's status for a client that left before its reply.
const statusClientClosed = 499

// Statuses has the HTTP status of every code.
var Statuses = map[Code]int{
	MalformedBody:        http.StatusBadRequest,
	NotFound:             http.StatusNotFound,
	MethodNotAllowed:     http.StatusMethodNotAllowed,
	BodyTooLarge:         http.StatusRequestEntityTooLarge,
	UnsupportedMediaType: http.StatusUnsupportedMediaType,
	InvalidRequest:       http.StatusUnprocessableEntity,
	ImpossiblePosition:   http.StatusUnprocessableEntity,
	TooComplex:           http.StatusUnprocessableEntity,
	NoBoardFound:         http.StatusUnprocessableEntity,
	TooManyHeaders:       http.StatusRequestHeaderFieldsTooLarge,
	ClientClosed:         statusClientClosed,
	Forbidden:            http.StatusForbidden,
	GameNotFound:         http.StatusNotFound,
	StaleVersion:         http.StatusConflict,
	StoreUnavailable:     http.StatusServiceUnavailable,
	StoreFull:            http.StatusServiceUnavailable,
	Internal:             http.StatusInternalServerError,
	Overloaded:           http.StatusServiceUnavailable,
}

// titles has the names that net/http lacks, or that RFC 9110 has changed.
var titles = map[int]string{
	http.StatusRequestEntityTooLarge: "Content Too Large",
	http.StatusUnprocessableEntity:   "Unprocessable Content",
	statusClientClosed:               "Client Closed Request",
}

func titleOf(status int) string { return cmp.Or(titles[status], http.StatusText(status)) }
