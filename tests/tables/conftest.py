import pytest

from starhall.server.storage import open_storage
from tests.tables.helpers import hall_on, register_duel


@pytest.fixture
def engine(database):
    engine = open_storage(database)
    yield engine
    engine.dispose()


@pytest.fixture
def hall(engine):
    return hall_on(engine)


@pytest.fixture
def duel_hall(hall, monkeypatch):
    register_duel(monkeypatch)
    return hall
