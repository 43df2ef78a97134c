"""Facts in SQL: tables, migrations, index terms, the prior and exports.

SQL holds the only copy. A fact is one row with its frame, passage and vector, filed under its verb, nouns and claims.
"""
