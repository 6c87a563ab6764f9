#!/usr/bin/env bash
# usage: make-deb.sh BUILD FOLDER
# Packs a finished build into a .deb in FOLDER, and prints its path.
set -euo pipefail
umask 022
build=$1
output=$2
mkdir -p "$output"

describe_build() {
    PKG_CONFIG_PATH=$build/meson-private pkg-config "$1" carom
}

version=$(describe_build --modversion)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
stage=$work/debian/carom
prefix=$stage$(describe_build --variable=prefix)

stage_files() {
    meson install -C "$build" --destdir "$stage" --no-rebuild --strip --quiet
    gzip -9n "$prefix"/share/man/man1/*.1
    mv "$prefix/share/doc/carom/LICENSE" "$prefix/share/doc/carom/copyright"
}

find_libraries() (
    cd "$work"
    touch debian/control
    dpkg-shlibdeps -O "$prefix"/bin/* "$prefix"/lib/*/libcarom.so | sed 's/^shlibs:Depends=//'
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
Installed-Size: $(du -sk "$prefix" | cut -f 1)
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
    stage_files
    make_deb
} >&2
ls "$output/carom_${version}_"*.deb
