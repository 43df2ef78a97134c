"""The named rules that turn a parsed sentence into frames. rules.py says how to add one."""
