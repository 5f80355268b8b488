import httpx
import pytest

from starhall.server.app import create_app
from starhall.server.site import Site
from tests.server.helpers import Clock, in_thread
from tests.tables.helpers import PATIENCE, hall_on, open_file


@pytest.fixture(scope="module")
def clock():
    return Clock()


@pytest.fixture(scope="module")
def site():
    return Site()


@pytest.fixture(scope="module")
def hall(tmp_path_factory, clock):
    engine = open_file(tmp_path_factory.mktemp("data") / "tables.db")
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
