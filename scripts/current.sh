#!/usr/bin/env bash
# An action server need not have Rasa or its old pins, so the layers that it runs are tested without them too.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1

find_uv
venv=.venv-current
step "Installing current libraries into $venv"
"$uv" venv --quiet --no-project --allow-existing --python '>=3.11,<3.14' "$venv"
"$uv" pip install --quiet --no-config --python "$venv/bin/python" --requirements requirements-current.txt --editable .
"$venv/bin/clarque" setup
"$venv/bin/python" -c "import rasa_clarque.actions"
exec "$venv/bin/python" -m pytest tests/{ambiguity,dialogue,host,language,memory,ontology,responders} tests/production/test_store_faults.py \
    tests/test_plain.py tests/deployments/grpc_server.py "$@"
