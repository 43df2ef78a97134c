"""Questions about the things that an ontology names."""
