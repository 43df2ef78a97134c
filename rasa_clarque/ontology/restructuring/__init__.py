"""Giving structure to a flat list of intents or answers with a curator (Bockhorst et al. 2019), and using it."""
