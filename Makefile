export CGO_ENABLED = 0

.PHONY: build manual test race lint bench

build:
	go build .

# The manual page and the shells' completions, as a release carries them.
manual: build
	mkdir -p build
	./kibitz man > build/kibitz.1
	for shell in bash zsh fish powershell; do ./kibitz completion $$shell > build/kibitz.$$shell || exit; done

# The tests need Stockfish, and fail with a message that says how to get it.
test:
	go test ./...

race:
	CGO_ENABLED=1 go test -race -timeout 30m ./...

# The linter's cache holds paths, so each checkout needs its own.
lint:
	test -z "$$(gofmt -l . | tee /dev/stderr)"
	go vet ./...
	GOLANGCI_LINT_CACHE=$(CURDIR)/build/lint golangci-lint run ./...
	flake8 --config assets/recipe/setup.cfg $$(git ls-files '*.py')
	mypy --config-file assets/recipe/setup.cfg $$(git ls-files '*.py')

# Those that read the public data in ../shared skip without it.
bench: build
	go test -p 1 -run '^$$' -bench . -timeout 1h ./...
	if [ -x ../shared/bench/review.py ]; then ../shared/bench/review.py ./kibitz; fi
