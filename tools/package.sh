#!/usr/bin/env bash
# usage: package.sh FOLDER [MESON-OPTION...]
# Writes a source tarball to FOLDER, and a .deb built from that tarball, which proves it complete.
set -euo pipefail
umask 022
mkdir -p "$1"
output=$(realpath "$1")
shift
cd "$(dirname "$0")/.."

version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build)
name=carom-$version
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
stage=$work/debian/carom

list_sources() {
    if [[ -e .git ]]; then
        git ls-files -z
    else
        find . \( -path './build*' -o -name node_modules \) -prune -o -type f -printf '%P\0' | sort -z
    fi
}

make_tarball() {
    list_sources | tar --create --xz --file "$output/$name.tar.xz" --transform "s|^|$name/|S" \
        --owner=0 --group=0 --null --files-from -
}

build_and_stage() {
    tar --extract --file "$output/$name.tar.xz" --directory "$work"
    meson setup "$work/build" "$work/$name" --prefix=/usr -Dstrip=true -Db_pie=true \
        -Dhtml=enabled -Dtests=false "$@"
    meson install -C "$work/build" --destdir "$stage" --quiet
    gzip -9n "$stage"/usr/share/man/man1/*.1
    mv "$stage/usr/share/doc/carom/LICENSE" "$stage/usr/share/doc/carom/copyright"
}

find_libraries() (
    cd "$work"
    touch debian/control
    dpkg-shlibdeps -O "$stage"/usr/bin/* "$stage"/usr/lib/*/libcarom.so | sed 's/^shlibs:Depends=//'
)

make_deb() {
    local libraries
    mkdir "$stage/DEBIAN"
    libraries=$(find_libraries)
    echo 'activate-noawait ldconfig' >"$stage/DEBIAN/triggers"
    echo "libcarom ${version%%.*} carom (>= $version)" >"$stage/DEBIAN/shlibs"
    cat >"$stage/DEBIAN/control" <<END
Package: carom
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The Carom authors} <${DEBEMAIL:-carom@localhost}>
Installed-Size: $(du -sk "$stage/usr" | cut -f 1)
Depends: $libraries, adwaita-icon-theme, librsvg2-common
Recommends: ffmpeg, fonts-cantarell, fonts-dejavu-core
Section: science
Priority: optional
Description: 2D physics scene editor, command-line tool and library
 Draw a machine, a game or a physics lesson, press play, and tune it while
 everything moves. Includes carom-cli, and libcarom with its headers.
END
    dpkg-deb --root-owner-group --build "$stage" "$output"
}

{
    make_tarball
    build_and_stage "$@"
    make_deb
} >&2
ls "$output/$name.tar.xz" "$output/carom_${version}_"*.deb
