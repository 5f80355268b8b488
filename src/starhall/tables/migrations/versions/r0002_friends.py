"""Hosts, players' keys, house rules, timers, chat and notices."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table, column in (
        ("tables", sa.Column("house", sa.LargeBinary)),
        ("tables", sa.Column("glance", sa.LargeBinary)),
        ("tables", sa.Column("wake_at", sa.BigInteger)),
        ("seats", sa.Column("player_hash", sa.Text)),
        ("seats", sa.Column("colour", sa.Integer)),
        ("seats", sa.Column("host", sa.Boolean, nullable=False, server_default=sa.false())),
        ("seats", sa.Column("stand_in", sa.Text)),
        ("seats", sa.Column("resigned", sa.Boolean, nullable=False, server_default=sa.false())),
        ("seats", sa.Column("night", sa.LargeBinary)),
        ("moves", sa.Column("awaited", sa.Integer)),
    ):
        op.add_column(table, column)
    op.execute(
        "UPDATE seats SET host = TRUE WHERE seat = "
        "(SELECT MIN(seat) FROM seats AS others WHERE others.table_id = seats.table_id AND kind = 'person')"
    )
    op.create_table(
        "messages",
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("to_seat", sa.Integer),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_messages"),
        _belongs("messages", "table_id", "tables"),
    )
    op.create_table(
        "addresses",
        *(
            sa.Column(it, sa.Text, nullable=False)
            for it in ("id", "player_hash", "service", "target", "language")
        ),
        sa.PrimaryKeyConstraint("id", name="pk_addresses"),
    )
    op.create_table(
        "notices",
        *(sa.Column(it, sa.Text, nullable=False) for it in ("table_id", "address_id", "kind")),
        *(sa.Column(it, sa.Integer, nullable=False) for it in ("seat", "attempts")),
        *(sa.Column(it, sa.BigInteger, nullable=False) for it in ("stamp", "due_at")),
        sa.PrimaryKeyConstraint("table_id", "address_id", "kind", name="pk_notices"),
        _belongs("notices", "table_id", "tables"),
        _belongs("notices", "address_id", "addresses"),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("secret", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_server_keys"),
    )
    for table, name in (
        ("tables", "status"),
        ("tables", "wake_at"),
        ("seats", "player_hash"),
        ("addresses", "player_hash"),
        ("notices", "due_at"),
    ):
        op.create_index(f"ix_{table}_{name}", table, [name])


def _belongs(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{parent}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
    )
