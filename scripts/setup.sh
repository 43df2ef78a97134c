#!/usr/bin/env bash
# Puts Python 3.10, the pinned packages and the models into .venv, and does nothing when they are up to date.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

# Contents count, not dates. So does the folder, because a virtual environment does not survive a move.
stamp=.venv/.set-up
wanted="$PWD $(cat requirements.txt pyproject.toml | cksum)"
[ -x .venv/bin/python ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && exit 0

find_uv
if [ ! -e .venv ]; then
    find_python
    step "Making .venv"
    "$uv" venv --quiet --no-project --python "$python" .venv
fi
is_python_310 .venv/bin/python || fail ".venv does not hold Python 3.10. Remove it, then try again."

step "Installing the pinned packages (about 2 GB)"
# Where PYTHONDONTWRITEBYTECODE is set, as in many images, each start of Rasa would compile TensorFlow again.
UV_COMPILE_BYTECODE=1 "$uv" pip install --python .venv/bin/python --requirements requirements.txt --editable . 2>&1 | { grep -v '^ [+~-] ' || true; } ||
    fail "The packages could not be installed. Mend the error above, then try again."

step "Fetching the language models"
.venv/bin/python -c 'from rasa_clarque.cli import main; main()' setup
echo "$wanted" >"$stamp"
