import httpx
import pytest

from starhall.server.app import create_app
from tests.server.helpers import in_thread
from tests.tables.helpers import PATIENCE, hall_on, open_file


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    engine = open_file(tmp_path_factory.mktemp("data") / "tables.db")
    yield hall_on(engine)
    engine.dispose()


@pytest.fixture(scope="module")
def client_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("client")


@pytest.fixture(scope="module")
def http(hall, client_folder):
    """A server whose every table has the same seed, and whose bots never move."""
    with (
        in_thread(create_app(hall, client_folder)) as url,
        httpx.Client(base_url=url, timeout=PATIENCE) as it,
    ):
        yield it
