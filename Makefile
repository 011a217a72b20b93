GOLANGCI := .tools/golangci-lint
WASM := GOOS=js GOARCH=wasm
PACKAGES := site/node_modules/.package-lock.json

.PHONY: run dist test test-go test-wasm test-page lint bench fuzz

run:
	go run .

dist:
	go run . -export dist

test: test-go test-wasm test-page

test-go: tools
	go test ./...

test-wasm:
	$(WASM) go test -short -exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" ./learner/...

test-page: tools $(PACKAGES)
	cd site && node --test unit/*.test.js && npx playwright test

lint: $(GOLANGCI) $(PACKAGES)
	$(GOLANGCI) run ./...
	$(WASM) $(GOLANGCI) run ./wasm/...
	go run ./learner/cmd/routes > site/routes.d.ts
	cd site && npx biome ci --error-on-warnings . && npx tsc

bench: tools $(PACKAGES)
	cd site && node bench/run.js

FUZZTIME ?= 5m
fuzz:
	for target in link:FuzzDecode session:FuzzReadFile grammar:FuzzRead text:FuzzReadExamples; do \
		go test ./learner/$${target%:*} -run '^$$' -fuzz "^$${target#*:}$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s || exit; \
	done

.PHONY: tools
tools:
	@.ci/install-tools

$(PACKAGES): site/package-lock.json
	cd site && npm ci --ignore-scripts --no-audit --no-fund

$(GOLANGCI):
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.16.0
