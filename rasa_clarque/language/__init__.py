"""English to frames and back."""
