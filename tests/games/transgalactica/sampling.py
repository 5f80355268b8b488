"""A view quotes every price and route, so checking each of a game's prompts in depth would take too long."""

from tests.suite.sampling import Sampling

SAMPLING = Sampling(deep_checks=25, options=6)
