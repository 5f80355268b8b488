"""Tables, their seats and their history."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("options", sa.LargeBinary, nullable=False),
        sa.Column("invite", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("due", sa.Boolean, nullable=False),
        sa.Column("ledger", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
    )
    op.create_index("ix_tables_due", "tables", ["due"])
    _create_child(
        "seats",
        "seat",
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("token_hash", sa.Text),
    )
    _create_child(
        "moves",
        "number",
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("prompt", sa.Text),
        sa.Column("options", sa.LargeBinary, nullable=False),
        sa.Column("applied", sa.Integer, nullable=False),
        sa.Column("final", sa.Boolean, nullable=False),
        sa.Column("undoes", sa.Integer),
        sa.Column("reports", sa.LargeBinary, nullable=False),
        sa.Column("patch", sa.LargeBinary),
        sa.Column("made_at", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_moves_table_id_prompt", "moves", ["table_id", "prompt"], unique=True)
    _create_child("snapshots", "number", sa.Column("save", sa.LargeBinary, nullable=False))


def _create_child(name: str, key: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column(key, sa.Integer, nullable=False),
        *columns,
        sa.PrimaryKeyConstraint("table_id", key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name=f"fk_{name}_table_id", ondelete="CASCADE"),
    )
