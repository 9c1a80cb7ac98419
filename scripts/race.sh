#!/usr/bin/env bash
# Runs the tests that involve goroutines under the race detector: those in a file
# that starts one, subscribes, serves or says "race detector". The rest are left
# out, since it slows SQLite and Fyne tenfold.
set -euo pipefail
cd "$(dirname "$0")/.."

involved='^[[:space:]]*go [a-zA-Z.]+\(|\.Go\(func|\.Subscribe\(|httptest\.New[a-zA-Z]*Server|race detector'
status=0
packages=$(grep -rlE --include='*_test.go' "$involved" . | sed 's|/[^/]*$||' | sort -u)
for package in $packages; do
	tests=$(grep -lE "$involved" "$package"/*_test.go | xargs sed -n 's/^func \(Test[[:alnum:]_]*\)(t .*/\1/p' | paste -sd '|' -)
	# Where only a file of helpers matches, every test may use them.
	CGO_ENABLED=1 go test -race -tags ci -run "^(${tests:-.*})\$" "$package" || status=1
done
exit $status
