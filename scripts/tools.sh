# Finds the tools that set-up needs, and installs the missing ones under .tools/. Source it from the project's root.

step() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'setup: %s\n' "$*" >&2; exit 1; }

# Sets $uv.
find_uv() {
    uv=$(command -v uv) && return
    uv=$PWD/.tools/uv/bin/uv
    [ -x "$uv" ] && return
    command -v python3 >/dev/null || fail "Neither uv nor python3 was found. Install one of them, then try again."
    step "Installing uv into .tools/"
    # Debian's python3 may come with pip but no venv, or the other way round.
    if python3 -m pip --version >/dev/null 2>&1; then
        PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --upgrade --target .tools/uv uv >&2
    else
        python3 -m venv .tools/uv >/dev/null 2>&1 && .tools/uv/bin/pip install --quiet uv >&2
    fi || fail "uv could not be installed. Check that python3 has pip and can reach its index, or install uv yourself."
}

is_python_310() { "$1" -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' >/dev/null 2>&1; }

# Sets $python. Rasa 3.6 runs on nothing newer than 3.10.
find_python() {
    if [ -n "${PYTHON:-}" ]; then
        python=$PYTHON
        is_python_310 "$python" || fail "PYTHON=$PYTHON is not Python 3.10. Point it at one, or unset it."
        return
    fi
    local pyenv_root=${PYENV_ROOT:-$HOME/.pyenv} conda
    for python in python3.10 "$pyenv_root"/versions/3.10*/bin/python "$PWD/.tools/python/bin/python" \
        "$("$uv" python find --no-project --system 3.10 2>/dev/null)"; do
        is_python_310 "$python" && return
    done
    step "Installing Python 3.10"
    if conda=$(command -v micromamba || command -v mamba || command -v conda); then
        python=$PWD/.tools/python/bin/python
        "$conda" create --yes --quiet --prefix "$PWD/.tools/python" --override-channels -c conda-forge python=3.10 >&2
    else
        "$uv" python install --no-bin 3.10 && python=$("$uv" python find --no-project --system 3.10)
    fi || fail "Python 3.10 could not be installed. Install it yourself, then run: make setup PYTHON=/path/to/python3.10"
}
