"""What a speaker is doing as a whole, from the reader's clauses, and from set phrases where it has no such output."""
