"""Tasks: the forms that an ontology writes."""
