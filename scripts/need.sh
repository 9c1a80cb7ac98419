#!/usr/bin/env bash
# Checks for Go, and installs the missing Debian packages of each group named.
# Usage: need.sh [build|run|test|servers|race|window|windows|wine]...
set -euo pipefail

packages_of() {
	case $1 in
	build) echo gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev libwayland-dev libxkbcommon-dev ;;
	run) echo libgl1-mesa-dri xdg-utils ;;
	test) echo strace poppler-utils fonts-droid-fallback fonts-tlwg-garuda-ttf chromium zbar-tools wbritish-huge ;;
	servers) echo openssh-server vsftpd ;;
	race) echo gcc libc6-dev ;;
	window) echo xvfb xauth libgl1-mesa-dri xdotool xclip imagemagick poppler-utils curl ;;
	windows) echo gcc-mingw-w64-x86-64-win32 zip nsis ;;
	wine) echo wine wine64 procps tesseract-ocr tesseract-ocr-eng ;;
	*) fail "There is no group of packages named $1." ;;
	esac
}

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

# From 1.21 on, Go fetches the version that go.mod asks for by itself.
check_go() {
	local advice="Install Go from https://go.dev/dl/ into /usr/local/go or anywhere on your PATH, then run this again."
	command -v go >/dev/null || fail "Go is not installed." "$advice" "Debian 12's own golang package is too old."
	if [[ $(GOTOOLCHAIN=local go version) =~ go1\.([0-9]+) ]] && ((BASH_REMATCH[1] < 21)); then
		fail "$(command -v go) is Go 1.${BASH_REMATCH[1]}, which is too old." "$advice"
	fi
}

install_packages() {
	local as_root=(env DEBIAN_FRONTEND=noninteractive)
	local advice="As root, run: apt-get update && apt-get install $*"
	if ((EUID != 0)); then
		command -v sudo >/dev/null || fail "Some packages are missing, and there is no sudo to install them with." "$advice"
		as_root=(sudo "${as_root[@]}")
	fi
	echo "Installing $*"
	"${as_root[@]}" apt-get -q update || echo "Some package lists could not be updated; trying with the rest." >&2
	"${as_root[@]}" apt-get -q -y -o DPkg::Lock::Timeout=300 install --no-install-recommends "$@" ||
		fail "The packages could not be installed." "$advice"

	# The tests start their own servers on loopback ports, so the services that came with them are switched off.
	[[ -d /run/systemd/system ]] || return 0
	[[ " $* " != *" openssh-server "* ]] || "${as_root[@]}" systemctl disable --now ssh
	[[ " $* " != *" vsftpd "* ]] || "${as_root[@]}" systemctl disable --now vsftpd
}

check_go
wanted=()
for group in "$@"; do
	names=$(packages_of "$group")
	read -ra packages <<<"$names"
	wanted+=("${packages[@]}")
done

# docs/installing.md lists what macOS and Windows need.
[[ $(uname -s) == Linux ]] || exit 0
if ! command -v apt-get >/dev/null; then
	(($# == 0)) || echo "This system has no apt-get. If the next step fails, install its equivalents of: ${wanted[*]}" >&2
	exit 0
fi

missing=()
for package in ca-certificates "${wanted[@]}"; do
	[[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
done
((${#missing[@]} == 0)) || install_packages "${missing[@]}"
