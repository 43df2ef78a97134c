"""Alembic's entry point. database.py passes the connection, already inside a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="clarque_version")
context.run_migrations()
