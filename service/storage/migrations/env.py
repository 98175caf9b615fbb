"""Alembic's entry point. The connection comes from `Database.migrate`."""

from alembic import context

from service.storage.tables import metadata

context.configure(context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
