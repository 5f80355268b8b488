"""The HTTP routes, a module for each subject. They run in threads, as tables block on the database."""

from litestar import Router
from litestar.datastructures import CacheControlHeader

from starhall.server.api import (
    coach,
    company,
    games,
    odds,
    orders,
    past,
    players,
    seats,
    tables,
    tools,
    tutorials,
)


def router() -> Router:
    modules = games, tables, seats, company, orders, past, players, odds, tools, coach, tutorials
    return Router(
        "/api",
        route_handlers=[handler for module in modules for handler in module.HANDLERS],
        cache_control=CacheControlHeader(no_store=True),
    )
