#!/usr/bin/env bash
# usage: install-packages.sh LIST...
# Installs what is missing from tools/packages/LIST.txt. A line there names a Debian package, and
# perhaps a command that does as well wherever it came from. The list `node` also runs `npm ci`.
set -euo pipefail
cd "$(dirname "$0")/.."

read_lists() {
    local list
    for list in "$@"; do
        grep -v '^#' "tools/packages/$list.txt"
    done | sort -u
}

list_missing() {
    local installed package command
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
    read_lists "$@" | while read -r package command; do
        if ! grep -qxF "installed $package" <<<"$installed" && ! command -v "$command" >/dev/null; then
            echo "$package"
        fi
    done
}

install_with_apt() {
    local as_root=()
    echo "Installing: $*" >&2
    if [[ $EUID -ne 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install $*" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One broken source fails the update, though the others may hold all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes \
        --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" </dev/null >&2
}

install_node_modules() {
    if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
        echo "Installing the packages in package.json" >&2
        npm ci --ignore-scripts --no-audit --no-fund </dev/null >&2
        cp package-lock.json node_modules/.installed-lock.json
    fi
}

if grep -qsx 'ID=debian' /etc/os-release; then
    mapfile -t missing < <(list_missing "$@")
    [[ ${#missing[@]} -eq 0 ]] || install_with_apt "${missing[@]}"
else
    echo "This is not Debian, so no system package is installed for you. Under Debian's names, you need:" >&2
    read_lists "$@" | cut -d ' ' -f 1 | xargs | fold -s -w 96 | sed 's/^/  /' >&2
fi
if [[ " $* " == *" node "* ]]; then
    install_node_modules
fi
