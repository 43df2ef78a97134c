#!/bin/sh
# The image's steps: Rasa, the plugin and its language models. Run it in the bot's folder, with Python 3.10.
set -eu

set -- deploy/rasa_clarque-*.whl
if [ $# -ne 1 ] || [ ! -f "$1" ]; then
    echo "deploy/ must hold one wheel of the plugin. Make it with: pip wheel --no-deps -w deploy /path/to/clone" >&2
    exit 1
fi

pip install --requirement deploy/requirements.txt "$1[postgres]"
pip check
clarque setup
