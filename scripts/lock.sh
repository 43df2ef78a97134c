#!/usr/bin/env bash
# Compiles pyproject.toml into requirements.txt, for Linux and macOS. Pins that still fit stay as they are.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

find_uv
"$uv" pip compile pyproject.toml --extra rasa --group dev --universal --python-version 3.10 \
    --no-annotate --custom-compile-command "make lock" --output-file requirements.txt --quiet "$@"
