store: sqlite:///clarque.db
prior: prior.txt
