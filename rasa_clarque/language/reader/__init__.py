"""The learnt reader: small encoders that read a pair of texts. training/ makes their weights and their card."""
