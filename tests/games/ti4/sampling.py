"""A game has thousands of prompts, so the shared suite checks only some of them in depth."""

from tests.suite.sampling import Sampling

SAMPLING = Sampling(deep_checks=200, options=8)
