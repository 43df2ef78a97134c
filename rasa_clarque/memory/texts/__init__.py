"""The business's text: files of any format become blocks, and blocks become passages."""
