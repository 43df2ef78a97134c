"""Reading with an owner's vocabulary: the spans of a message, the grammar round them, and what they leave over."""
