// Package minesweeper embeds the API's specification.
package minesweeper

import _ "embed"

// OpenAPI is the text of openapi.yaml.
//
//go:embed openapi.yaml
var OpenAPI string
