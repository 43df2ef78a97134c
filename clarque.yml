store: sqlite:///clarque.db
prior: prior.txt
ontology: ontology.yml
timezone: UTC
