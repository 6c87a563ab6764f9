#!/usr/bin/env bash
# usage: make-tarball.sh FOLDER
# Writes the sources to a tarball in FOLDER, and prints its path.
set -euo pipefail
mkdir -p "$1"
output=$(realpath "$1")
cd "$(dirname "$0")/.."
name=carom-$(sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build)

list_sources() {
    if [[ -e .git ]]; then
        git ls-files -z
    else
        find . \( -path './build*' -o -name node_modules \) -prune -o -type f -printf '%P\0' | sort -z
    fi
}

list_sources | tar --create --xz --file "$output/$name.tar.xz" --transform "s|^|$name/|S" \
    --owner=0 --group=0 --null --files-from -
echo "$output/$name.tar.xz"
