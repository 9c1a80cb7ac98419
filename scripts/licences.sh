#!/usr/bin/env bash
# Prints the licences of Go and of every module linked into the programs named,
# with those of the fonts and C libraries inside them. A module with none is an error.
set -euo pipefail

show() {
	printf '\n\n======== %s ========\n\n' "$1"
	cat "$2"
}

licences_in() {
	(cd "$1" && find . \( -name testdata -o -name 'example*' -o -name cmd \) -prune -o -type f \
		\( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' -o -iname 'ofl*.txt' \) \
		! -name '*.go' ! -name '*.sh' -print | LC_ALL=C sort)
}

show_folder() {
	local file
	while read -r file; do
		show "$1: ${file#./}" "$2/$file"
	done < <(licences_in "$2")
}

echo "Wallchart is built with the software and fonts below."
show "Go $(go env GOVERSION)" "$(go env GOROOT)/LICENSE"
show "Fonts whose notices Fyne does not carry" scripts/package/fonts.txt
show_folder "Wallchart's assets" assets

modules=$(go version -m "$@" | awk '$1 == "dep" { print $2 }' | LC_ALL=C sort -u)
for module in $modules; do
	read -r version folder <<<"$(go list -m -f '{{.Version}} {{.Dir}}' "$module")"
	if [[ -z $(licences_in "$folder") ]]; then
		echo "$module has no licence file, so it cannot be shipped." >&2
		exit 1
	fi
	show_folder "$module $version" "$folder"
done
