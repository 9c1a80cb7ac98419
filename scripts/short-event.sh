#!/usr/bin/env bash
# Checks a packaged program by running a short event through its commands, from new to PDF.
# Usage: short-event.sh PROGRAM [LAUNCHER], where the launcher is such as wine.
set -euo pipefail

program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
launcher=${2:-env}
wallchart() { "$launcher" "$program" "$@"; }

work=$(mktemp -d)
trap 'cd / && rm -rf "$work"' EXIT
cd "$work"
event="Club night #2.wallchart"

cat >players.csv <<'END'
Name,Rating
Anna Gramm,1800
Zoé Zedd,1700
Lex Icon,1600
Bea Ingo,1500
END
cat >results.csv <<'END'
round,player1,score1,player2,score2
1,Anna Gramm,400,Zoé Zedd,390
1,Lex Icon,300,Bea Ingo,500
END
cat >expected.csv <<'END'
Bea Ingo,1,0,200
Anna Gramm,1,0,10
Zoé Zedd,0,1,-10
Lex Icon,0,1,-200
END

wallchart new "$event" --players players.csv --name "Club night" --plan "koth 2"
wallchart pair "$event"
wallchart results "$event" results.csv
wallchart standings "$event" --format csv | tr -d '\r' | tail -n +2 | cut -d, -f3-6 | diff expected.csv -
wallchart pair "$event"
for sheet in pairings standings wallchart; do
	wallchart print "$event" $sheet --output $sheet.pdf
	pdftotext -raw -enc UTF-8 $sheet.pdf $sheet.txt
	grep -q "Zoé Zedd" $sheet.txt || {
		echo "A player is missing from $sheet.pdf." >&2
		exit 1
	}
done
echo "The short event went through."
