import httpx
import pytest

from starhall.server.app import create_app
from starhall.server.site import Site
from starhall.server.storage import open_storage
from tests.server.helpers import Clock, in_thread
from tests.tables.helpers import PATIENCE, hall_on

ON_POSTGRES_IN_CI = ("test_absence", "test_chat", "test_lobby")


@pytest.fixture(scope="module")
def clock():
    return Clock()


@pytest.fixture(scope="module")
def site():
    return Site()


def pytest_generate_tests(metafunc):
    """Every test of the shared server runs on both databases. CI keeps to those that store the most."""
    if "storage" in metafunc.fixturenames:
        marks = () if metafunc.definition.path.stem in ON_POSTGRES_IN_CI else pytest.mark.long
        metafunc.parametrize("storage", ["sqlite", pytest.param("postgres", marks=marks)], scope="module")


@pytest.fixture(scope="module")
def hall(storage, new_database, clock):
    engine = open_storage(new_database(storage))
    yield hall_on(engine, clock=clock)
    engine.dispose()


@pytest.fixture(scope="module")
def client_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("client")


@pytest.fixture(scope="module")
def http(hall, client_folder, site):
    """A server whose every table has the same seed, whose bots never move, and whose clock stands still."""
    with (
        in_thread(create_app(hall, client_folder, site)) as url,
        httpx.Client(base_url=url, timeout=PATIENCE) as it,
    ):
        yield it
