#!/usr/bin/env bash
# Runs gofmt, go vet, a type check for Windows and macOS, and golangci-lint,
# which it builds if this version is not at hand.
set -euo pipefail
cd "$(dirname "$0")/.."
export CGO_ENABLED=${CGO_ENABLED:-0}
version=2.15.0

unformatted=$("$(go env GOROOT)/bin/gofmt" -l .)
if [[ -n $unformatted ]]; then
	printf 'These files need gofmt:\n%s\n' "$unformatted" >&2
	exit 1
fi

go vet -tags ci,servers ./...
for system in windows darwin; do
	CGO_ENABLED=0 GOOS=$system go vet ./ui/internal/desktop
done
go run ./scripts/typecheck windows/amd64 darwin/arm64

for linter in golangci-lint "$(go env GOPATH)/bin/golangci-lint" build/tools/golangci-lint; do
	if [[ $("$linter" version --short 2>/dev/null) == "$version" ]]; then
		exec "$linter" run --allow-parallel-runners
	fi
done
echo "Building golangci-lint $version, which takes a few minutes once."
# A linter built by an older Go than the code's refuses to read it.
GOTOOLCHAIN=$(go env GOVERSION)+auto GOBIN=$PWD/build/tools \
	go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
exec build/tools/golangci-lint run --allow-parallel-runners
