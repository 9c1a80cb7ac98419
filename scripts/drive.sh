# shellcheck shell=bash
# Sourced by the scripts that work the real window on a virtual screen. It gives
# the program a scratch home, and a PDF viewer that only keeps what it is sent.

if [[ -z ${WALLCHART_VIRTUAL_SCREEN:-} ]]; then
	WALLCHART_VIRTUAL_SCREEN=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24 -noreset' bash "$0" "$@"
fi

program=$(realpath "$1")
scratch=$(mktemp -d)
export HOME=$scratch XDG_CONFIG_HOME=$scratch/config WALLCHART_HOME=$scratch/wallchart TMPDIR=$scratch
export PATH=$scratch/bin:$PATH LC_ALL=C.UTF-8 LANGUAGE=en_GB FYNE_SCALE=1 FYNE_THEME=light
mkdir "$scratch/bin" "$scratch/printed" "$scratch/.cache"
cat >"$scratch/bin/xdg-open" <<'VIEWER'
#!/bin/sh
cp -- "$1" "$HOME/printing" && mv -- "$HOME/printing" "$HOME/printed/$(basename "$1")"
VIEWER
chmod +x "$scratch/bin/xdg-open"
trap 'kill -9 "${pid:-}" 2>/dev/null && wait "$pid" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# shellcheck source=scripts/keys.sh
source "$(dirname "${BASH_SOURCE[0]}")/keys.sh"

# start TITLE [FILE] opens the window and waits for it to take that title.
start() {
	"$program" "${@:2}" >>"$scratch/log" 2>&1 &
	pid=$!
	await "the window" xdotool search --onlyvisible --name "^$1\$"
	window=$(xdotool search --onlyvisible --name "^$1\$" | head -n 1)
	await "the window to fill the screen" fill_screen
	xdotool windowfocus --sync "$window"
	sleep 1
}

# fill_screen fails if Fyne puts the size back, as it does while the window is still opening.
fill_screen() {
	xdotool windowmove "$window" 0 0 windowsize "$window" 1366 768 sleep 1 getwindowgeometry "$window" | grep 1366x768
}
