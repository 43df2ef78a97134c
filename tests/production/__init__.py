"""A package, so that its servers stop when its last test ends."""
