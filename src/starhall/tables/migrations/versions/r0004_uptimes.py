"""When servers were up."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    uptimes = op.create_table(
        "uptimes",
        sa.Column("began", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("ended", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("began", name="pk_uptimes"),
    )
    # The last move is the last sign of the earlier release, so the upgrade itself costs no player time.
    if last := op.get_bind().scalar(sa.text("SELECT max(updated_at) FROM tables")):
        op.bulk_insert(uptimes, [{"began": last, "ended": last}])
