"""The named rules that turn a parsed sentence into frames. docs/grammar.md is their manual, and runs as a test."""
