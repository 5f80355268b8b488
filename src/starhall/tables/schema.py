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
    Column("status", Text, nullable=False),
    Column("due", Boolean, nullable=False, index=True),
    Column("ledger", LargeBinary, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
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
    Index(None, "table_id", "prompt", unique=True),
)

snapshots = Table(
    "snapshots",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("save", LargeBinary, nullable=False),
)
