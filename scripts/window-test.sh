#!/usr/bin/env bash
# Runs a short event in the real window by keyboard, and checks what reached the
# file and the printer. Usage: window-test.sh PROGRAM
set -euo pipefail
# shellcheck source=scripts/drive.sh
source "$(dirname "$0")/drive.sh"

file=$scratch/Trial.wallchart
games() { "$program" games "$file" --format csv; }
has_games() { [[ $(games | grep -c ",$2\$") -eq $1 ]]; }
accepted() { press Return && has_games 24 pending; }

# play ROUND pairs it, types all 24 slips without a pause, and checks every score.
play() {
	press ctrl+g
	await "round $1 to be paired" accepted
	local slips=""
	for table in $(seq 24); do slips+="$table|$((400 + table))|$((300 + $1))|"; done
	keys "$slips"
	await "the results of round $1" has_games $((24 * $1)) played
	games | awk -F, -v round="$1" '$2 == round && ($5 != 400 + $3 || $7 != 300 + round) { exit 1 }' ||
		fail "a score of round $1 is not the one typed"
	echo "round $1: 24 slips typed and saved"
}

{
	echo Name,Rating
	for n in $(seq 48); do echo "Sample Player $n,$((2000 - n))"; done
} >"$scratch/roster.csv"

start Wallchart
keys '|Trial|'
await "the new file" test -e "$file"
press ctrl+i
keys 'roster.csv||'
await "the roster" bash -c '"$0" players "$1" | grep -q "Sample Player 48"' "$program" "$file"
play 1

kill -9 "$pid"
wait "$pid" 2>/dev/null || true
start Trial "$file"
play 2

press ctrl+z
await "the undo" has_games 47 played
press ctrl+y
await "the redo" has_games 48 played

for sheet in 3:pairings 4:standings 5:wallchart; do
	pdf="$scratch/printed/Trial ${sheet#*:}.pdf"
	press "ctrl+${sheet%:*}" ctrl+p Return
	await "$pdf" test -e "$pdf"
	pdftotext "$pdf" "$scratch/sheet.txt"
	grep -q "Sample Player 48" "$scratch/sheet.txt" || fail "a player is missing from $pdf"
	echo "printed ${sheet#*:}"
done

[[ ! -e $WALLCHART_HOME/errors.log ]] || fail "$(cat "$WALLCHART_HOME/errors.log")"
echo "ok: the real window"
