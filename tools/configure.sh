#!/usr/bin/env bash
# usage: configure.sh FOLDER [-DOPTION=VALUE...]
# Makes FOLDER a build folder with these options. Does nothing if it is one already.
set -euo pipefail
source_dir=$(realpath "$(dirname "$0")/..")
folder=$1
shift

options_are_set() {
    python3 - "$folder/meson-info/intro-buildoptions.json" "$@" <<'END'
import json, sys
def show(value):
    return " ".join(value) if isinstance(value, list) else str(value).lower() if isinstance(value, bool) else value
with open(sys.argv[1], encoding="utf-8") as file:
    present = {f"-D{option['name']}={show(option['value'])}" for option in json.load(file)}
sys.exit(not present.issuperset(sys.argv[2:]))
END
}

if [[ ! -f $folder/build.ninja ]]; then
    meson setup "$folder" "$source_dir" "$@" >&2
# Meson does not notice by itself that an optional package has arrived.
elif [[ /var/lib/dpkg/status -nt $folder/build.ninja ]] || ! options_are_set "$@"; then
    meson setup --reconfigure "$folder" "$source_dir" "$@" >&2
fi
