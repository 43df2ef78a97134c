"""Recall by meaning: one retriever over a user's sentences, the prior and documents."""
