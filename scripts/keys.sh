# shellcheck shell=bash
# Sourced by the scripts that type into a real window, which keep its output in $scratch/log.

fail() {
	echo "FAIL: $*" >&2
	cat "${scratch:?}/log" >&2
	exit 1
}

# await WHAT COMMAND... tries COMMAND until it succeeds, for about a minute.
await() {
	local what=$1
	shift
	for _ in $(seq 120); do
		if "$@" >/dev/null 2>&1; then return; fi
		sleep 0.5
	done
	fail "waited in vain for $what"
}

press() { xdotool key --delay 80 "$@"; }

# keys TEXT types as fast as any typist, with | for Enter.
keys() { xdotool type --delay 25 -- "${1//|/$'\r'}"; }
