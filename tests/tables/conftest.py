import pytest

from tests.tables.helpers import hall_on, open_file, register_duel


@pytest.fixture
def engine(tmp_path):
    engine = open_file(tmp_path / "tables.db")
    yield engine
    engine.dispose()


@pytest.fixture
def hall(engine):
    return hall_on(engine)


@pytest.fixture
def duel_hall(hall, monkeypatch):
    register_duel(monkeypatch)
    return hall
