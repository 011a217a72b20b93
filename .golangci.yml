version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, gocognit, gocritic, misspell, revive, unconvert, unparam]
  settings:
    gocognit:
      min-complexity: 35
    depguard:
      rules:
        required-libraries:
          deny:
            - { pkg: syscall/js, desc: use github.com/hack-pad/safejs }
            - { pkg: encoding/json, desc: use github.com/goccy/go-json }
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
