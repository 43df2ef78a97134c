#!/usr/bin/env bash
# Prints the path of each server named, and installs the missing ones from conda-forge under .tools/. The tests run them.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

prefix=$PWD/.tools/services
# Debian's folders come first: its rabbitmq-server on the PATH is a wrapper that serves only the system's own node.
folders=$(printf '%s:' /usr/lib/rabbitmq/bin /usr/lib/postgresql/*/bin)$PATH:$prefix/bin
locate() { PATH=$folders command -v "$1"; }

missing=()
for name in "$@"; do
    package=${name/postgres/postgresql}
    locate "$name" >/dev/null || missing+=("${package/mongod/mongodb}")
done
if [ ${#missing[@]} -gt 0 ]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
        fail "The tests need ${missing[*]}. Install them with your package manager, or install micromamba, then try again."
    step "Installing ${missing[*]} into .tools/"
    [ -d "$prefix/conda-meta" ] && verb=install || verb=create
    "$conda" "$verb" --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "${missing[@]}" >&2 ||
        fail "They could not be installed. Mend the error above, or install them with your package manager."
fi
for name in "$@"; do locate "$name"; done
