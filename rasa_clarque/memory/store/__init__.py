"""Facts in SQL: tables, migrations, index terms, the prior and exports."""
