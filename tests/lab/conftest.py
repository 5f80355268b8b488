from tests.lab.running import command  # noqa: F401
