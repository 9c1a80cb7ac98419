#!/usr/bin/env bash
# Fails if an exported name of the last release is gone or changed. The release's
# names are kept in released.api, so no history is needed. "api.sh record" renews it.
set -euo pipefail
cd "$(dirname "$0")/.."
export CGO_ENABLED=${CGO_ENABLED:-0}
apidiff=golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5

GOTOOLCHAIN=$(go env GOVERSION)+auto GOBIN=$PWD/build/tools go install "$apidiff"
export GOFLAGS=-tags=ci
if [[ ${1:-} == record ]]; then
	exec build/tools/apidiff -m -w scripts/released.api wallchart
fi
breaks=$(build/tools/apidiff -m -incompatible scripts/released.api wallchart 2> >(grep -v '^Ignoring internal' >&2))
if [[ -n $breaks ]]; then
	printf 'These break what the last release exports:\n%s\n' "$breaks" >&2
	exit 1
fi
echo "ok: the exported names"
