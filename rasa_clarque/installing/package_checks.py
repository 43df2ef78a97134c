"""Checks that the installed packages are those that Rasa was made for."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.metadata import PackageNotFoundError, requires, version

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from rasa_clarque.installing.problem import Problem
from rasa_clarque.installing.project import Project


def check_pins(_: Project) -> Iterator[Problem]:
    return outside_pins("rasa")


def outside_pins(root: str) -> Iterator[Problem]:
    """What `root` needs, directly or not. Where it is not installed, as on an action server, it pins nothing."""
    waiting = [root] if _installed(root) else []
    for package in waiting:
        for pin in filter(None, map(_needed, requires(package) or ())):
            name, found = canonicalize_name(pin.name), _installed(pin.name)
            if not found or not pin.specifier.contains(found, prereleases=True):
                wanted, state = f"{pin.name}{pin.specifier}", f"{found} is installed" if found else "it is missing"
                yield Problem(f"{package} needs {wanted}, but {state}. Run `pip install '{wanted}'`, then `pip check`.")
            if found and name not in waiting:
                waiting.append(name)


def _installed(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return ""


@cache
def _needed(line: str) -> Requirement | None:
    """Most lines are those of extras, and the `packaging` that Rasa pins takes a millisecond to parse each."""
    if re.search(r"""(;|\band)\s*extra\s*==\s*['"][\w.-]+['"]$""", line):
        return None
    pin = Requirement(line)
    return pin if not pin.marker or pin.marker.evaluate({"extra": ""}) else None
