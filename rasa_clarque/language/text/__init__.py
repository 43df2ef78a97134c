"""A message's characters and words: cleaning, spelling and case."""
