ontology: ontology.yml
