#!/usr/bin/env bash
# Installs or removes the program with its icon, menu entry and file type on Linux.
# Usage: [DESTDIR=STAGING] install.sh install|uninstall PREFIX
set -euo pipefail
# shellcheck source=scripts/package/details.sh
source "$(dirname "$0")/package/details.sh"

if [[ $(uname -s) != Linux ]]; then
	echo "This installs on Linux only. Use make package-macos or make package-windows." >&2
	exit 1
fi
prefix=$(realpath -ms -- "${2/#\~\//$HOME/}")
if [[ $prefix == *[\"\`\$\\%]* ]]; then
	echo "A menu entry cannot name $prefix. Choose a PREFIX without quotes, \$, \\ or %." >&2
	exit 1
fi
root=${DESTDIR:-}$prefix
program=$root/bin/wallchart
icon=$root/share/icons/hicolor/scalable/apps/$app_id.svg
bitmap=$root/share/icons/hicolor/512x512/apps/$app_id.png
entry=$root/share/applications/$app_id.desktop
file_type=$root/share/mime/packages/$app_id.xml

if [[ $1 == uninstall ]]; then
	rm -f "$program" "$icon" "$bitmap" "$entry" "$file_type"
else
	install -D -m 755 build/wallchart "$program"
	install -D -m 644 assets/icon.svg "$icon"
	install -D -m 644 assets/icon.png "$bitmap"
	fill scripts/package/mime.xml | install -D -m 644 /dev/stdin "$file_type"
	{
		fill scripts/package/wallchart.desktop
		echo "Exec=\"$prefix/bin/wallchart\" %f"
	} | install -D -m 644 /dev/stdin "$entry"
	echo "Installed $program"
fi

if [[ -z ${DESTDIR:-} && -d $root/share/mime ]]; then
	! command -v update-mime-database >/dev/null || update-mime-database "$root/share/mime"
	! command -v update-desktop-database >/dev/null || update-desktop-database "$root/share/applications"
fi
