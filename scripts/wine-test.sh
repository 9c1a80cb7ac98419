#!/usr/bin/env bash
# Tries the Windows package under wine: the test suites that touch files, then
# install, open by file type, enter a result, print and uninstall.
# Usage: wine-test.sh [suites|package]. Pictures are left in build/wine.
set -euo pipefail
[[ -n ${WALLCHART_VIRTUAL_SCREEN:-} ]] ||
	WALLCHART_VIRTUAL_SCREEN=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24 -noreset' bash "$0" "$@"
# shellcheck source=scripts/package/details.sh
source "$(dirname "$0")/package/details.sh"
# shellcheck source=scripts/keys.sh
source scripts/keys.sh

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT
mkdir -p build/wine
touch "$scratch/log"
drive=$WINEPREFIX/drive_c
registry() { wine reg "$@" >/dev/null 2>&1; }
shot() { import -window root "build/wine/$1.png"; }

prepare() {
	wine wineboot --init 2>>"$scratch/log"
	wine winecfg -v win10
	# Go needs this library, which wine has only from version 9.
	[[ -e $drive/windows/system32/bcryptprimitives.dll ]] ||
		x86_64-w64-mingw32-gcc -shared -o "$drive/windows/system32/bcryptprimitives.dll" -x c - -ladvapi32 <<<'
			#include <windows.h>
			BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
			__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }'
}

suites() {
	local packages=(model/store model/internal/draft model/exchange model/exchange/clubfolder model/exchange/tsh
		model/exchange/internal/sheet ui/cli ui/internal/desktop) package added=()
	# Wine 8 cannot delete a file in the way that os.RemoveAll tries first, so each
	# suite gains a file that switches Go to its older way.
	for package in "${packages[@]}"; do
		cat >"$scratch/${package##*/}.go" <<-END
			package ${package##*/}
			import _ "unsafe"
			//go:linkname olderDelete internal/syscall/windows.TestDeleteatFallback
			var olderDelete bool
			func init() { olderDelete = true }
		END
		added+=("\"$package/wine_test.go\": \"$scratch/${package##*/}.go\"")
	done
	(IFS=, && echo "{\"Replace\": {${added[*]}}}") >"$scratch/overlay.json"
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go test -tags ci -overlay "$scratch/overlay.json" -ldflags -checklinkname=0 \
		-count 1 -timeout 30m -exec wine "${packages[@]/#/./}"
}

installed() { compgen -G "$drive/users/*/AppData/Local/Programs/Wallchart/$1"; }
in_start_menu() { compgen -G "$drive/users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Wallchart.lnk"; }
uninstalled() { ! installed '*.exe' && ! registry query 'HKCU\Software\Classes\.wallchart'; }
windows_named() { [[ $(xdotool search --onlyvisible --name "^$1\$" | wc -l) -eq $2 ]]; }
copies_running() { [[ $(pgrep -fc '^C:.*Wallchart\.exe') -eq $1 ]]; }
has_score() { wine "$cli" games "$event" --format csv | grep -q ",$1,"; }
double_click() { wine start "$1" >>"$scratch/log" 2>&1; }

install() {
	wine "dist/wallchart-$version-windows-amd64-setup.exe" /S
	in_start_menu >/dev/null || fail "there is no entry in the Start menu"
	cli=$(installed wallchart-cli.exe)
	# Wine 8 looks for file types only among the machine's, and not the account's.
	for key in .wallchart Wallchart.Tournament; do
		registry copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f
	done
	# This viewer only keeps what it is sent.
	registry add 'HKLM\Software\Classes\.pdf' /ve /d Viewer /f
	registry add 'HKLM\Software\Classes\Viewer\shell\open\command' /ve /d 'cmd /c copy /b "%1" C:\printed.pdf' /f
	# Output to a file must not be taken for none, which would wait on a message box.
	timeout 120 scripts/short-event.sh "$cli" wine >>"$scratch/log" || fail "the short event did not go through"
}

direct() {
	# The tournament is kept among the program's files, where the uninstaller could most easily harm it.
	event=$(winepath -w "$(dirname "$cli")")'\Zoé cup #1.wallchart'
	printf 'Name,Rating\nAnna Gramm,1800\nZoé Zedd,1700\nLex Icon,1600\nBea Ingo,1500\n' >"$drive/players.csv"
	wine "$cli" new "$event" --players 'C:\players.csv' --name Trial --plan "koth 2"
	wine "$cli" pair "$event" >/dev/null
	double_click "$event"
	await "the window" windows_named Trial 1
	xdotool search --onlyvisible --name '^Trial$' windowfocus --sync
	sleep 5
	keys '1|456|321|'
	await "the result" has_score 456
	shot result
	press ctrl+r
	await "the sheets" pdftotext "$drive/printed.pdf" "$scratch/sheet.txt"
	grep -q "Zoé Zedd" "$scratch/sheet.txt" || fail "a player is missing from the sheets"
	sleep 2 # The viewer takes the focus, and no window manager gives it back.
	xdotool search --onlyvisible --name '^Trial$' windowfocus --sync mousemove 700 500 click 1 sleep 1
	press ctrl+s
	await "the file dialog" windows_named "Save a copy" 1
	sleep 2
	shot dialog
	xdotool search --onlyvisible --name '^Save a copy$' windowfocus --sync
	press Return
	await "the copy" installed 'Trial copy.wallchart'
	echo "ok: a result, a printed round and a copy, after opening by file type"

	double_click "$event"
	sleep 5
	await "the second start to find the first" copies_running 1
	scripts/see-window.sh build/wine/second.png wine start /unix
	windows_named Trial 1 || fail "the first tournament should still have its one window"
	echo "ok: double-clicks while it runs"
}

uninstall() {
	wine "$(installed Uninstall.exe)" /S "_?=$(winepath -w "$(dirname "$cli")")" || true
	installed 'Read me.txt' >/dev/null || fail "a running program was half removed"
	wineserver -k
	wineserver -w
	wine "$(installed Uninstall.exe)" /S
	await "the uninstaller" uninstalled
	! in_start_menu || fail "the Start menu still has its entry"
	cli=build/wallchart-$version-windows-amd64/wallchart-cli.exe
	has_score 456 || fail "the tournament did not outlive the program"
	compgen -G "$drive/users/*/AppData/Roaming/Wallchart/backups/*/*.wallchart" >/dev/null || fail "the backups have gone"
	echo "ok: uninstalled, leaving the tournament and its backups"
}

prepare
[[ ${1:-} == package ]] || suites
if [[ ${1:-} != suites ]]; then
	install
	direct
	uninstall
fi
