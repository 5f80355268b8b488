"""The database's tables. A change here needs a new file in migrations/versions.

Times are milliseconds since 1970. Binary columns hold JSON, and a snapshot's is compressed with zlib.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("options", LargeBinary, nullable=False),
    Column("invite", Text, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("due", Boolean, nullable=False, index=True),
    Column("ledger", LargeBinary, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # Moved only by what everyone sees, as a player's list of tables shows it.
    Column("updated_at", BigInteger, nullable=False),
    Column("house", LargeBinary),
    Column("glance", LargeBinary),
    Column("wake_at", BigInteger, index=True),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("name", Text),
    Column("bot", Text),
    Column("token_hash", Text),
    Column("player_hash", Text, index=True),
    Column("colour", Integer),
    Column("host", Boolean, nullable=False, server_default=false()),
    Column("stand_in", Text),
    Column("resigned", Boolean, nullable=False, server_default=false()),
    Column("night", LargeBinary),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("prompt", Text),
    Column("options", LargeBinary, nullable=False),
    Column("applied", Integer, nullable=False),
    Column("final", Boolean, nullable=False),
    Column("undoes", Integer),
    Column("reports", LargeBinary, nullable=False),
    Column("patch", LargeBinary),
    Column("made_at", BigInteger, nullable=False),
    # A bit for each seat that everyone knew to be asked after the move, or -1 in a reaction window.
    Column("awaited", Integer),
    Index(None, "table_id", "prompt", unique=True),
)

snapshots = Table(
    "snapshots",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("save", LargeBinary, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer),
    Column("to_seat", Integer),
    Column("body", LargeBinary, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

addresses = Table(
    "addresses",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_hash", Text, nullable=False, index=True),
    Column("service", Text, nullable=False),
    Column("target", Text, nullable=False),
    Column("language", Text, nullable=False),
)

notices = Table(
    "notices",
    metadata,
    _table_id(),
    Column("address_id", Text, ForeignKey("addresses.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("stamp", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
)

uptimes = Table(
    "uptimes",
    metadata,
    Column("began", BigInteger, primary_key=True, autoincrement=False),
    Column("ended", BigInteger, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", LargeBinary, nullable=False),
)
