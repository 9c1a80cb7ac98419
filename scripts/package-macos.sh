#!/usr/bin/env bash
# Builds dist/Wallchart.app for both kinds of Mac, and dist/wallchart-VERSION-macos.zip of it.
set -euo pipefail
# shellcheck source=scripts/package/details.sh
source "$(dirname "$0")/package/details.sh"

if [[ $(uname -s) != Darwin ]]; then
	echo "The macOS program can be built only on a Mac. The release workflow builds it on one." >&2
	exit 1
fi
if ! xcode-select -p >/dev/null 2>&1; then
	echo "Apple's command line tools are missing. Run xcode-select --install, then this again." >&2
	exit 1
fi

app=dist/Wallchart.app
archive=dist/wallchart-$version-macos.zip
work=build/macos
rm -rf "$app" "$archive" "$work"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources" "$work/icon.iconset"

oldest=-mmacosx-version-min=12.0
for arch in arm64 amd64; do
	CGO_ENABLED=1 GOARCH=$arch CGO_CFLAGS="-O2 $oldest" CGO_LDFLAGS=$oldest go build -ldflags '-s -w' -o "$work/$arch" .
done
lipo -create -output "$app/Contents/MacOS/wallchart" "$work/arm64" "$work/amd64"

for size in 16 32 128 256; do
	sips -z $size $size assets/icon.png --out "$work/icon.iconset/icon_${size}x$size.png" >/dev/null
	sips -z $((2 * size)) $((2 * size)) assets/icon.png --out "$work/icon.iconset/icon_${size}x$size@2x.png" >/dev/null
done
iconutil -c icns -o "$app/Contents/Resources/icon.icns" "$work/icon.iconset"
fill scripts/package/Info.plist >"$app/Contents/Info.plist"
scripts/licences.sh "$work/arm64" "$work/amd64" >"$app/Contents/Resources/Licences.txt"

# With no signature at all, even one that names nobody, macOS calls a download damaged.
codesign --force --sign - "$app"
ditto -c -k --keepParent "$app" "$archive"
echo "Wrote $archive"
