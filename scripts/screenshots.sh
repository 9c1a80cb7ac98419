#!/usr/bin/env bash
# Takes the manual's pictures from the real window. Usage: screenshots.sh PROGRAM
set -euo pipefail
# shellcheck source=scripts/drive.sh
source "$(dirname "$0")/drive.sh"

images=$(dirname "$0")/../docs/images
mkdir -p "$images"
shoot() {
	sleep 2
	import -window root -strip +dither -colors 255 "PNG8:$images/$1.png"
}

start Wallchart
press Tab Tab Return
await "the sample" bash -c 'ls "$0"/wallchart-sample-*/*.wallchart' "$scratch"
keys '5|431|402|2|412|389'
shoot round
keys '|8|377|420|'
press ctrl+g
shoot pairings
press Return ctrl+r
await "the round's sheets" bash -c 'ls "$0"/printed/*.pdf' "$scratch"
pdftoppm -r 55 -f 1 -l 3 -png "$scratch"/printed/*.pdf "$scratch/page"
convert "$scratch"/page*.png -bordercolor '#999' -border 1 -bordercolor white -border 6 +append -strip -colors 64 "PNG8:$images/sheets.png"
press ctrl+Down ctrl+4
shoot standings
