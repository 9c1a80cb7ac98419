# shellcheck shell=bash
# Sourced by the packaging scripts: moves to the checkout and reads FyneApp.toml.
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

detail() { sed -n "s/^ *$1 = \"\(.*\)\".*/\1/p" FyneApp.toml; }
version=$(detail Version)
app_id=$(detail ID)

# fill prints a template with the program's details in it.
fill() { sed -e "s/@VERSION@/$version/g" -e "s/@VERSION_COMMAS@/${version//./,}/g" -e "s/@ID@/$app_id/g" "$1"; }
