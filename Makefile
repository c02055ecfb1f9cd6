export CGO_ENABLED = 0

.PHONY: build manual licences test race lint bench

build:
	go build .

# The manual page and the shells' completions, as a release carries them. Packages file the page under games.
manual:
	mkdir -p build/completions
	go build -trimpath -ldflags '-X kibitz/tui/cli.version=$(VERSION)' -o build/kibitz .
	build/kibitz man > build/kibitz.1
	sed '1s/KIBITZ 1/KIBITZ 6/; 1s/User Commands/Games/' build/kibitz.1 | gzip -9n > build/kibitz.6.gz
	for shell in bash zsh fish; do build/kibitz completion $$shell > build/completions/kibitz.$$shell || exit; done
	build/kibitz completion powershell > build/completions/kibitz.ps1

# The notices of Go and of the libraries in any platform's binary, which their licences ask a release to carry.
licences:
	mkdir -p build
	for os in linux darwin windows; do \
		GOOS=$$os go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . || exit; \
	done > build/modules
	{ echo "Go $$(go env GOROOT)"; sort -u build/modules; } | while read -r module dir; do \
		printf '==== %s ====\n\n' "$$module"; cat "$$dir"/LICEN[CS]E* || exit; echo; \
	done > build/LICENSE-libraries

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

# Public data is read from KIBITZ_SHARED, or a folder "shared" beside the repository. Whatever lacks some prints a
# line that starts with SKIPPED, and says how to get it. The sweep needs 3.5 GB in the temporary folder.
SHARED = $(or $(KIBITZ_SHARED),../shared)
bench: build
	go test -p 1 -run '^$$' -bench . -timeout 1h ./...
	@[ "$$(go env GOOS)" = linux ] || echo 'SKIPPED the sweep of screens and commands, which needs Linux'
	@if [ -x $(SHARED)/bench/review.py ]; then $(SHARED)/bench/review.py ./kibitz || true; else \
		echo 'SKIPPED the grading of 38 reviews, whose script and reference are not in the repository. To grade reviews'; \
		echo 'from public games: go run ./tutor/fit -games rated.pgn.zst -held-out unseen.pgn.zst verdicts'; fi
