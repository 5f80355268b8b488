import random


class Bot:
    """Builds while it has cards to pay with, and explores when it has not."""

    def choose(self, turn):
        plan = ("action:develop", "action:settle") if len(turn.view.me.hand) > 3 else ("action:explore_1_1",)
        liked = [option for option in turn.prompt.options if option.startswith(("place:", *plan))]
        return random.choice(liked or turn.prompt.options)
