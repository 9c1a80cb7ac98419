#!/usr/bin/env bash
# Builds dist/wallchart-VERSION-windows-amd64.zip and the installer beside it, on Linux or in MSYS2 on Windows.
set -euo pipefail
# shellcheck source=scripts/package/details.sh
source "$(dirname "$0")/package/details.sh"

tools=x86_64-w64-mingw32-
runtime_licence=/usr/share/doc/mingw-w64-common/copyright
if [[ $(go env GOHOSTOS) == windows ]]; then
	tools=
	runtime_licence=$(find "$MINGW_PREFIX/share/licenses" -name COPYING.MinGW-w64-runtime.txt -print -quit)
fi
name=wallchart-$version-windows-amd64
folder=build/$name
rm -rf "$folder" "dist/$name.zip" "dist/$name-setup.exe"
mkdir -p "$folder" dist

# Go links any .syso beside main.go: this one holds the icon, version and manifest.
resources=resources_windows_amd64.syso
trap 'rm -f "$resources"' EXIT
fill scripts/package/windows.rc >build/windows.rc
"${tools}windres" -O coff -i build/windows.rc -o "$resources"

echo "Building for Windows. The first time takes about ten minutes."
export GOOS=windows GOARCH=amd64
CGO_ENABLED=1 CC=${tools}gcc go build -ldflags '-s -w -H=windowsgui' -o "$folder/Wallchart.exe" .
# A windowsgui program has no console, so the commands get a program of their own.
CGO_ENABLED=0 go build -tags ci -ldflags '-s -w' -o "$folder/wallchart-cli.exe" .

crlf() { sed 's/\r*$/\r/'; }
fill scripts/package/windows-readme.txt | crlf >"$folder/Read me.txt"
{
	scripts/licences.sh "$folder"/*.exe
	printf '\n\n======== The MinGW-w64 runtime ========\n\n'
	cat "$runtime_licence"
} | crlf >"$folder/Licences.txt"

(cd build && zip -q -r -X "../dist/$name.zip" "$name")
cp assets/icon.ico build/
fill scripts/package/windows.nsi >build/windows.nsi
makensis -V2 -WX build/windows.nsi
mv "build/$name-setup.exe" dist/
echo "Wrote dist/$name.zip and dist/$name-setup.exe"
