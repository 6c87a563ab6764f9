#!/bin/sh
# usage: refresh-caches.sh DATADIR
# Tells the desktop about newly installed files, with whichever of its tools exist. A staged
# installation leaves that to the package manager.
[ -z "${DESTDIR:-}" ] || exit 0
cd "$MESON_INSTALL_PREFIX" && cd "$1" || exit

refresh() {
    if command -v "$1" >/dev/null; then
        "$@"
    fi
}

refresh update-mime-database mime
refresh update-desktop-database -q applications
refresh gtk4-update-icon-cache -q -t -f icons/hicolor
exit 0
