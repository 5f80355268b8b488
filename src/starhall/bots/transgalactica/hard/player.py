"""Plays the network's best few plans on, over redeals, to see what the rivals make of them."""

from functools import partial
from random import Random
from statistics import fmean

from msgspec.structs import replace

from starhall.bots.advice import Appraisal, changes
from starhall.bots.lookahead import mix, weigh
from starhall.bots.network import shipped_network
from starhall.bots.transgalactica.hard.forecast import chance_from, final_scores, lead, spread
from starhall.bots.transgalactica.hard.measures import measures
from starhall.bots.transgalactica.hard.plans import QUICK, THOROUGH, Plan, Planner
from starhall.bots.transgalactica.hard.policy import carry_out, draft_scores, ranked
from starhall.bots.transgalactica.search import FREE
from starhall.kernel.machine import Machine
from starhall.kernel.records import DONE, PASS, Prompt
from starhall.kernel.turn import Turn

CONTENDERS, TRIALS = 4, 6
WITHIN = 2.5
"""In VP. A plan further behind the best is not played on."""
MOST_MOVES = 1200
"""That one trial may search."""

_PLAYED_ON = ("turn", "follow", "action", "mode", "technology")
_HEAT = 0.05
"""In VP, for the picks at income, which all seats make at once."""
_GLANCES = 4
"""Redeals for a rival's forecast, which depends on its secret goals."""
_LEAST_BEHIND = 0.05


class HardBot:
    def __init__(self, random: Random) -> None:
        self._random, self._network = random, shipped_network(__package__)

    def choose(self, turn: Turn) -> str:
        prompt = turn.prompt
        if len(prompt.options) == 1:
            return prompt.options[0]
        machine = _redeal(turn)
        if prompt.kind == "draft":
            scores = draft_scores(self._network, machine, prompt)
            return max(scores, key=scores.__getitem__)
        plans = ranked(Planner(self._network, machine, prompt.seat, THOROUGH), machine.state, prompt)
        if machine.state.stage == "income":
            return plans[mix([it.forecast.score for it in plans], _HEAT, self._random)].options[0]
        weighed = self._weighed(turn, machine, plans)
        return (weighed[0][0] if weighed else plans[0]).options[0]

    def chance(self, turn: Turn) -> float:
        prompt, machine = turn.prompt, _redeal(turn)
        if machine.state.stage == "draft":
            return 1 / len(machine.state.players)
        plan = ranked(Planner(self._network, machine, prompt.seat, QUICK), machine.state, prompt)[0]
        return chance_from(self._lead_after(turn, plan), spread(machine.state))

    def appraise(self, turn: Turn) -> list[Appraisal]:
        """Of every option. Those that are not played on keep the distance that the network gives them."""
        prompt, machine = turn.prompt, _redeal(turn)
        seat, game, width = prompt.seat, machine.state, spread(machine.state)
        if prompt.kind == "draft":
            scores = draft_scores(self._network, machine, prompt)
            even = lead([0.0] * len(game.players), seat, width) - fmean(scores.values())
            return [
                Appraisal((it,), chance_from(even + scores[it], width), {})
                for it in sorted(scores, key=lambda it: -scores[it])
            ]
        planner = Planner(self._network, machine, seat, THOROUGH)
        plans = ranked(planner, game, prompt)
        weighed = self._weighed(turn, machine, plans) or [(plans[0], self._lead_after(turn, plans[0]))]
        weighed += self._others(turn, machine, plans, weighed)
        before = measures(game, seat)
        return [
            Appraisal(plan.options, chance_from(ahead, width), changes(before, measures(plan.after, seat)))
            for plan, ahead in sorted(weighed, key=lambda it: -it[1])
        ]

    def _weighed(self, turn: Turn, machine: Machine, plans: list[Plan]) -> list[tuple[Plan, float]]:
        """The contenders with their leads, the best first. It is empty if there is no contest."""
        close = [it for it in plans[:CONTENDERS] if it.forecast.score > plans[0].forecast.score - WITHIN]
        if len(close) < 2 or turn.prompt.kind not in _PLAYED_ON or machine.state.stage != "actions":
            return []
        return weigh(
            close,
            partial(_redeal, turn),
            partial(self._try_out, turn.prompt),
            min(TRIALS, 2 * len(close) - 1),
        )

    def _try_out(self, prompt: Prompt, deal: Machine, plan: Plan) -> float:
        """The lead once the rivals have followed, and after the seat's next turn or the last round.

        Their mean is steadier than either, as the further one rests on guesses at what the rivals will do.
        """
        machine, seat, width = deal.clone(), prompt.seat, spread(deal.state)
        game, first, moves, turns = machine.state, None, 0, 0
        last_round = game.round == game.last_round
        carry_out(machine, prompt, plan)
        while not machine.over and moves < MOST_MOVES:
            asked = machine.prompts()[0]
            if asked.kind == "turn":
                if first is None:
                    first = lead(final_scores(self._network, game), seat, width)
                if turns and not last_round:
                    break
            if asked.kind not in ("turn", "free"):  # Free actions can wait, and would each be a search.
                asked = replace(asked, options=tuple(it for it in asked.options if not it.startswith(FREE)))
            planner = Planner(self._network, machine, asked.seat, QUICK)
            best = ranked(planner, game, asked)[0]
            carry_out(machine, asked, best)
            moves += 1 + planner.moves
            turns += asked.seat == seat and asked.kind == "turn" and not best.options[0].startswith(FREE)
        last = lead(final_scores(self._network, game), seat, width)
        trust = 0.75 if machine.over else 0.5
        return last if first is None else trust * last + (1 - trust) * first

    def _others(
        self, turn: Turn, machine: Machine, plans: list[Plan], weighed: list[tuple[Plan, float]]
    ) -> list[tuple[Plan, float]]:
        prompt, (chosen, ahead) = turn.prompt, weighed[0]
        planner = Planner(self._network, machine, prompt.seat, THOROUGH)
        between = prompt.kind in ("turn", "free", "follow")
        idle = planner.standing(DONE if prompt.kind == "free" else PASS)
        known = {it.options[0] for it in plans}
        missing = [it for it in prompt.options if it not in known and not (between and it == idle.options[0])]
        every = plans + (planner.plans(missing) if missing else [])
        if between and idle.options[0] not in known:
            every.append(idle)
        placings = [
            it.forecast.score for it in every if it is not idle and not it.options[0].startswith(FREE)
        ]
        top, others = max(placings, default=idle.forecast.score), []
        for plan in every:
            if any(plan is it for it, _ in weighed):
                continue
            if prompt.kind == "turn" and plan is idle:
                # The forecast takes it that the workers will yet be used, and a pass may end the round.
                behind = self._try_out(prompt, machine, chosen) - self._try_out(prompt, machine, plan)
            elif between and plan.options[0].startswith(FREE):
                behind = idle.forecast.score - plan.forecast.score
            else:
                behind = top - plan.forecast.score
            others.append((plan, ahead - max(_LEAST_BEHIND, behind)))
        return others

    def _lead_after(self, turn: Turn, plan: Plan) -> float:
        """With the seat's own forecast taken from the plan, which knows how its present action will end."""
        seat, leads = turn.prompt.seat, []
        for _ in range(_GLANCES):
            game = _redeal(turn).state
            scores = final_scores(self._network, game)
            if game.stage == "draft":  # The rivals have not all been equipped yet.
                scores = [plan.forecast.score] * len(scores)
            scores[seat] = plan.forecast.score
            leads.append(lead(scores, seat, spread(game)))
        return fmean(leads)


def _redeal(turn: Turn) -> Machine:
    return turn.sample()._machine
