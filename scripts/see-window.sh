#!/usr/bin/env bash
# Opens a copy of an event that was saved in mid-play, takes a screenshot, and fails
# unless its players can be read there. Usage: see-window.sh PICTURE OPENER...
set -euo pipefail

picture=$1
shift
event=$(mktemp -d)/event.wallchart
cp "$(dirname "$0")/../ui/cli/testdata/format1-autumn-progressive/event.wallchart" "$event"

case $(uname -s) in
Darwin) capture() { screencapture -x "$1"; } ;;
Linux) capture() { import -window root -resize 200% "$1"; } ;;
*)
	event=$(cygpath -w "$event")
	# shellcheck disable=SC2016 # The variables are PowerShell's.
	capture() {
		PICTURE=$(cygpath -aw "$1") powershell -NoProfile -Command '
			Add-Type -AssemblyName System.Windows.Forms, System.Drawing
			$screen = [Windows.Forms.Screen]::PrimaryScreen.Bounds
			$shot = New-Object Drawing.Bitmap $screen.Width, $screen.Height
			[Drawing.Graphics]::FromImage($shot).CopyFromScreen(0, 0, 0, 0, $screen.Size)
			(New-Object Drawing.Bitmap $shot, (2 * $screen.Width), (2 * $screen.Height)).Save($env:PICTURE)'
	}
	;;
esac

# The window is left open, so it must not hold this script's output.
"$@" "$event" >"$picture.log" 2>&1 &
for _ in $(seq 30); do
	sleep 3
	capture "$picture"
	# The title bar has the event's name even if nothing is drawn, but never a player's.
	if [[ $(OMP_THREAD_LIMIT=1 tesseract "$picture" - 2>/dev/null) =~ Jones|MacDonald ]]; then
		echo "The window drew the event: see $picture."
		exit 0
	fi
done
echo "No player can be read in $picture." >&2
cat "$picture.log" >&2
exit 1
