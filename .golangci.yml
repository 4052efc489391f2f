version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - misspell
    - unconvert
    - unparam
    - usestdlibvars
    - depguard
  settings:
    depguard:
      rules:
        solver:
          files: ["**/solver/**"]
          list-mode: strict
          allow: [$gostd, github.com/minesweeper/minesweeper/solver]
formatters:
  enable: [gofmt]
