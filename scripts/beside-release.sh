#!/usr/bin/env bash
# Compares the benchmarks of a commit with those of the working tree. The two take
# turns, so that a busy machine slows both alike. A benchmark is known by its name,
# whichever package it is in. The raw figures stay in build/beside-release.
#
# Usage: [COUNT=6] [BENCHTIME=1s] beside-release.sh COMMIT [PATTERN]
# PATTERN picks benchmarks by name, and after a slash their sub-benchmarks: 'Open|Save' or 'Propose/swiss'.
set -euo pipefail
cd "$(dirname "$0")/.."
export CGO_ENABLED=${CGO_ENABLED:-0}
benchstat=golang.org/x/perf/cmd/benchstat@v0.0.0-20260908200009-22c9c6c9d4da

commit=${1:?Usage: beside-release.sh COMMIT [PATTERN]}
pattern=${2:-.}
top_pattern=${pattern%%/*}
sub_pattern=${pattern#"$top_pattern"}
results=$PWD/build/beside-release
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build SIDE ROOT compiles the tests of each package that has a matching benchmark.
# It prints a line for each benchmark: its name, the side, its folder and its program.
build() {
	local side=$1 root=$2 count=0 folder names name
	go list -C "$root" -tags ci -f '{{if or .TestGoFiles .XTestGoFiles}}{{.Dir}}{{end}}' ./... | while read -r folder; do
		names=$(sed -n 's/^func \(Benchmark[[:alnum:]_]*\)(.*/\1/p' "$folder"/*_test.go | grep -E -- "$top_pattern") || continue
		count=$((count + 1))
		echo "Building $side${folder#"$root"}" >&2
		go test -C "$folder" -tags ci -vet off -c -o "$work/$side-$count.test"
		for name in $names; do
			printf '%s\t%s\t%s\t%s\n' "$name" "$side" "$folder" "$work/$side-$count.test"
		done
	done
}

mkdir "$work/release"
git archive "$commit" | tar -x -C "$work/release"
{
	build release "$work/release"
	build tree "$PWD"
} | LC_ALL=C sort >"$work/benchmarks"
if [[ ! -s $work/benchmarks ]]; then
	echo "No benchmark matches $pattern." >&2
	exit 1
fi

mkdir -p "$results"
: >"$results/release"
: >"$results/tree"
for turn in $(seq "${COUNT:-6}"); do
	while IFS=$'\t' read -r name side folder program; do
		echo "Turn $turn: $name in the $side" >&2
		if ! (cd "$folder" && "$program" -test.run '^$' -test.bench "^$name\$$sub_pattern" \
			-test.benchtime "${BENCHTIME:-1s}" -test.benchmem </dev/null >>"$results/$side"); then
			tail -n 20 "$results/$side" >&2
			exit 1
		fi
	done <"$work/benchmarks"
done
go run "$benchstat" -ignore pkg "release=$results/release" "tree=$results/tree"
