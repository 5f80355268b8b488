"""The databases that tests run on."""

import pytest


@pytest.fixture(scope="session")
def cluster():
    """One PostgreSQL for each process of pytest, with a migrated database to copy."""
    from benchmarks.serving.cluster import programs, temporary_cluster
    from starhall.server.storage import open_storage

    if programs() is None:
        pytest.skip("PostgreSQL was not found. scripts/test provides it")
    with temporary_cluster(durable=False) as cluster:
        cluster.run("CREATE DATABASE migrated")
        open_storage(cluster.url("migrated")).dispose()
        yield cluster


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """From "sqlite" or "postgres" to the URL of an empty database."""

    def new_database(kind):
        if kind == "sqlite":
            return f"sqlite:///{tmp_path_factory.mktemp('data') / 'tables.db'}"
        return request.getfixturevalue("cluster").new_database("TEMPLATE migrated")

    return new_database


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, new_database):
    return new_database(request.param)


@pytest.fixture(scope="session", autouse=True)
def no_real_database():
    """A developer's shell may name a server's database, and its passphrase."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("DATABASE", "PASSPHRASE", "NOTIFY"):
            patch.delenv(f"STARHALL_{name}", raising=False)
        yield
