#!/usr/bin/env bash
# Compiles pyproject.toml into the two requirements files. Pins that still fit stay as they are.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

find_uv
compile() { "$uv" pip compile pyproject.toml --universal --no-annotate --custom-compile-command "make lock" --quiet "$@"; }

compile --extra rasa --group dev --python-version 3.10 --output-file requirements.txt "$@"
# Without the settings in pyproject.toml, which are for Python 3.10.
compile --no-config --extra postgres --group current --python-version 3.11 --output-file requirements-current.txt "$@"
