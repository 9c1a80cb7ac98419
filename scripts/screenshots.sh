#!/usr/bin/env bash
# Takes the manual's pictures from the real window. Usage: screenshots.sh PROGRAM
set -euo pipefail
home=$HOME
# shellcheck source=scripts/drive.sh
source "$(dirname "$0")/drive.sh"

images=$(dirname "$0")/../docs/images
mkdir -p "$images"
shoot() {
	sleep 2
	import -window root -strip +dither -colors 255 "PNG8:$images/$1.png"
}

start Wallchart
press Tab Tab Tab Return
await "the sample" bash -c 'ls "$0"/wallchart-sample-*/*.wallchart' "$scratch"
sleep 3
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

# The pages are served to this computer only, and the open games' players send results.
event=$(echo "$scratch"/wallchart-sample-*/*.wallchart)
press ctrl+7
xdotool mousemove 620 110 click 1 sleep 1
keys $'\tt|'
sleep 1
xdotool mousemove 715 110 click 1 mousemove 600 600 sleep 2
"$program" codes "$event" --format csv >"$scratch/codes.csv"
send() { curl -fsS -o /dev/null "http://127.0.0.1:8015/p/$(grep -F ",$2," "$scratch/codes.csv" | cut -d, -f3)/result" -d "round=$1&mine=$3&theirs=$4"; }
sent=0
while IFS=, read -r _ round _ first _ second _; do
	send "$round" "$first" $((405 + 24 * sent)) $((389 - 11 * sent))
	case $((sent++)) in
	0) send "$round" "$second" 389 405 ;;
	1) send "$round" "$second" 387 429 ;;
	esac
done < <("$program" games "$event" --format csv | grep ',pending' | head -n 4)
shoot phones
press ctrl+e
keys '122|410|320|'
press ctrl+8 Down
shoot inbox

chromium --headless --no-sandbox --disable-gpu --hide-scrollbars --timeout=1500 --default-background-color=b9b2a4ff --window-size=1920,1080 \
	--screenshot="$scratch/overlay.png" http://127.0.0.1:8015/overlay/1 >/dev/null 2>&1
convert "$scratch/overlay.png" -resize 50% -strip +dither -colors 255 "PNG8:$images/overlay.png"
"$program" print "$event" race --output "$scratch/race.pdf"
pdftoppm -r 80 -singlefile -png "$scratch/race.pdf" "$scratch/race"
convert "$scratch/race.png" -bordercolor '#999' -border 1 -strip +dither -colors 128 "PNG8:$images/race.png"

printf 'QI\nQUIXOTIC\n' >"$scratch/Sample words.txt"
press ctrl+shift+j Return
keys "$scratch/Sample words.txt|"
sleep 2
press Return Escape ctrl+shift+j
sleep 2
xdotool search --onlyvisible --name 'word judge' windowfocus
keys $'quixotic qi\t'
sleep 1
import -window root -resize 60% -strip +dither -colors 64 "PNG8:$images/judge.png"

WALLCHART_PICTURES=$scratch HOME=$home CGO_ENABLED=0 go test -C "$images/../.." -tags ci -count 1 -run NoPageIsWider ./ui/internal/web
convert "$scratch"/{own-light,confirm-light,standings-dark}.png -resize 360x -bordercolor '#999' -border 1 -bordercolor white -border 8 +append \
	-strip +dither -colors 255 "PNG8:$images/phone-pages.png"
