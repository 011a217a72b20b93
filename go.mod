module emile.example/emile-playground

go 1.26.0

ignore node_modules

require (
	github.com/bits-and-blooms/bitset v1.30.0 // indirect
	github.com/goccy/go-json v0.11.2 // indirect
	github.com/hack-pad/safejs v0.1.1 // indirect
	github.com/rivo/uniseg v0.4.7 // indirect
	golang.org/x/text v0.44.0 // indirect
	pgregory.net/rapid v1.3.0 // indirect
)
