#!/usr/bin/env bash
# Times plain Swiss for 1,000 players in a release and in this tree, turn about.
# Usage: beside-release.sh COMMIT
set -euo pipefail
cd "$(dirname "$0")/.."
export CGO_ENABLED=0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

git archive "${1:?Name the commit of a release.}" | tar -x -C "$work"
cp pairing/release_test.go "$work/pairing/"
(cd "$work" && go test -c -o "$work/release.test" ./pairing)
go test -c -o "$work/tree.test" ./pairing
for _ in 1 2 3; do
	for side in release tree; do
		printf '%-8s' $side
		"$work/$side.test" -test.run '^$' -test.bench PlainSwiss -test.benchmem | grep ^Benchmark
	done
done
