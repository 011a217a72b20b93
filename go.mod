module emile.example/emile-playground

go 1.26.0

ignore node_modules

require (
	github.com/goccy/go-json v0.11.2
	github.com/hack-pad/safejs v0.1.1
	github.com/rivo/uniseg v0.4.7
	golang.org/x/text v0.44.0
	pgregory.net/rapid v1.3.0
)
