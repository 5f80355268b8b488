/** Each kind of prompt as a decision. */
import { describePrompt, nameOf, say } from "../telling";
import { credit, good as goodGlyph } from "../tiles/spell";
import { COLONISTS_TAKEN, entry, tileOf, type Good } from "../view";
import { keyOf, PASS, subjectOf, type Barred, type Decision, type Situation } from "./decision";
import { chooseOne, type Move } from "./one";
import { chooseGoods, choosePower, powerMoves } from "./powers";
import { describeWay, obstacleTo, prospectOf } from "./quotes";
import { chooseSeveral } from "./several";

/** A move for each option with this verb. */
function each({ prompt }: Situation, verb: string, move: (subject: string) => Omit<Move, "option">): Move[] {
  const options = prompt.options.filter((option) => option.startsWith(`${verb}:`));
  return options.map((option) => ({ option, ...move(subjectOf(option)) }));
}

const own = (ids: readonly string[], why: (id: string) => string | undefined): Barred =>
  ids.map((id) => [keyOf("own", id), why(id)]);

/** With one thing to choose, Confirm is all that it takes. */
const sole = (moves: Move[]): Move | undefined => (moves.length === 1 ? moves[0] : undefined);

const holds = ({ player }: Situation, world: string) => player.goods.find((it) => it.world === world);

function fromTray(situation: Situation): Decision {
  const { prompt, view, catalogue } = situation;
  const moves = each(situation, prompt.kind, (id) => {
    return { keys: [keyOf("tray", id)], detail: prospectOf(id, view, catalogue) ?? nameOf(catalogue, id) };
  });
  return chooseOne(situation, moves);
}

function action(situation: Situation): Decision {
  const { actions, produce_credits: credits } = situation.view;
  const moves = each(situation, "action", (id) => ({
    keys: [keyOf("action", id)],
    detail: say(`action-${id}-help`, { credits }),
  }));
  const barred: Barred = actions.map((id) => [keyOf("action", id), say("refusal-selected")]);
  return chooseOne(situation, moves, { barred, hint: say("hint-action") });
}

function develop(situation: Situation): Decision {
  const { view, catalogue, player } = situation;
  const moves = each(situation, "develop", (id) => {
    const price = entry(view.me?.developments, id)?.price ?? 0;
    return {
      keys: [keyOf("market", id)],
      detail: say("hint-buy", { tile: nameOf(catalogue, id), price, left: player.credits - price }),
      label: say("label-buy"),
    };
  });
  const barred: Barred = Object.keys(view.market).map((id) => [
    keyOf("market", id),
    obstacleTo(id, view, catalogue),
  ]);
  const hint = say("hint-credits", { credits: player.credits });
  return chooseOne(situation, [...moves, ...powerMoves(situation)], { barred, hint });
}

function settle(situation: Situation): Decision {
  const { prompt, view, catalogue, player } = situation;
  const ways = player.explored.flatMap((id) => entry(view.me?.worlds, id)?.ways ?? []);
  const moves = ways
    .filter(({ option }) => prompt.options.includes(option))
    .map((way): Move => ({
      option: way.option,
      keys: [keyOf("own", way.world)],
      name: say("way-name", {
        how: way.how,
        price: way.price,
        old: way.gives_up && nameOf(catalogue, way.gives_up),
      }),
      detail: describeWay(way, catalogue),
      label: say("label-settle", { how: way.how }),
    }));
  const boosts = powerMoves(situation);
  const colonists = Math.min(COLONISTS_TAKEN, view.colonists);
  const why = (id: string) => obstacleTo(id, view, catalogue) ?? say("why-settled");
  return chooseOne(situation, [...moves, ...boosts], {
    barred: own(player.explored, why),
    suggested: boosts.length ? undefined : sole(moves),
    hint: say(boosts.length ? "hint-boost" : "hint-settle", {
      credits: player.credits,
      colonists: player.colonists,
    }),
    secondary: prompt.options.includes(PASS)
      ? undefined
      : { label: say("recruit", { colonists }), option: "colonists" },
  });
}

function kind(situation: Situation): Decision {
  const totals = situation.prompt.context.totals as Record<string, number> | undefined;
  const moves = each(situation, "kind", (good) => ({
    keys: [],
    name: say(`good-${good}`) + (totals ? `: ${say("amount-vp", { vp: totals[good] ?? 0 })}` : ""),
    tag: [goodGlyph(good as Good)],
  }));
  const total = (move: Move) => totals?.[subjectOf(move.option ?? "")] ?? 0;
  return chooseOne(situation, moves, {
    suggested: totals && moves.toSorted((a, b) => total(b) - total(a))[0],
  });
}

/** A power for one kind is spent before one for any, which can still fill another colony. */
function windfall(situation: Situation): Decision {
  const { prompt, catalogue, player } = situation;
  const kinds = new Map(prompt.context.sources as [string, string][]);
  const moves = each(situation, "produce", (subject) => {
    const [world = "", tile = ""] = subject.split(":");
    const source = subjectOf(subject);
    const name = source === "bonus" ? say("text-bonus") : nameOf(catalogue, tile);
    return { keys: [keyOf("own", world)], name, detail: `${nameOf(catalogue, world)}: ${name}.` };
  });
  const loose = ({ option }: Move) => Number(kinds.get(subjectOf(subjectOf(option ?? ""))) === "any");
  const why = (id: string) => {
    if (tileOf(catalogue, id).goods !== "windfall") return say("why-not-windfall");
    return say(holds(situation, id) ? "why-full" : "why-no-source");
  };
  return chooseOne(
    situation,
    moves.toSorted((a, b) => loose(a) - loose(b)),
    { barred: own(player.colonies, why) },
  );
}

function sell(situation: Situation): Decision {
  const { prompt, catalogue, player } = situation;
  const prices = prompt.context.prices as Record<string, number>;
  const moves = each(situation, "sell", (world) => {
    const price = prices[world] ?? 0;
    return {
      keys: [keyOf("own", world), keyOf("good", world)],
      tag: [credit(`+${price}`)],
      detail: say("hint-sell", {
        world: nameOf(catalogue, world),
        good: holds(situation, world)?.kind ?? null,
        price,
      }),
      label: say("label-sell"),
    };
  });
  const why = (id: string) => {
    const { name, name_pl } = tileOf(catalogue, id);
    return say(`refusal-${holds(situation, id) ? "no_trade" : "no_good"}`, { tile: name, tile_pl: name_pl });
  };
  return chooseOne(situation, moves, {
    barred: own(player.colonies, why),
    suggested: sole(moves),
    hint: say("hint-consume-next"),
  });
}

function goal(situation: Situation): Decision {
  const ordering = situation.prompt.kind === "goal_order";
  const moves = each(situation, ordering ? "bottom" : "keep", (id) => ({
    keys: [keyOf("goal", id)],
    detail: say(`goal-${id}`),
  }));
  const barred: Barred = ordering
    ? [[keyOf("goal", String(situation.prompt.context.goal)), say("why-kept")]]
    : [];
  return chooseOne(situation, moves, { barred, suggested: ordering ? moves.at(-1) : undefined });
}

function reveal({ prompt, catalogue }: Situation): Decision {
  return {
    text: describePrompt(prompt, catalogue),
    detail: say("hint-reveal", { useful: prompt.context.useful === true }),
    label: say("text-reveal"),
    batch: prompt.options.includes("reveal") ? ["reveal"] : null,
    secondary: { label: say("text-pass", { kind: "reveal" }), option: PASS },
    offers: new Map(),
    choices: [],
    pick: () => [],
  };
}

function stockpileWorld(situation: Situation): Decision {
  const moves = each(situation, "stock", (id) => ({
    keys: [keyOf("own", id)],
    detail: nameOf(situation.catalogue, id),
  }));
  const barred = own(situation.player.explored, () => say("why-not-discarded"));
  return chooseOne(situation, moves, { barred, suggested: moves[0] });
}

const DECISIONS: Record<string, (situation: Situation) => Decision> = {
  home: fromTray,
  explore: fromTray,
  action,
  develop,
  settle,
  kind,
  windfall,
  sell,
  consume: choosePower,
  power: choosePower,
  goods: chooseGoods,
  goal,
  goal_order: goal,
  reveal,
  discard: (it) =>
    chooseSeveral(
      it,
      ["own"],
      own(it.player.colonies, () => say("why-colony")),
    ),
  shortage: (it) =>
    chooseSeveral(
      it,
      ["own"],
      own(it.player.colonies, () => say("why-not-waiting")),
    ),
  stockpile_goods: (it) =>
    chooseSeveral(
      it,
      ["own", "good"],
      own(it.player.colonies, () => say("why-empty")),
    ),
  stockpile_world: stockpileWorld,
  stockpile_credits: (it) =>
    chooseOne(
      it,
      each(it, "stock", (count) => ({ keys: [], name: count, tag: [credit("")] })),
    ),
};

export function decide(situation: Situation): Decision {
  const decision = DECISIONS[situation.prompt.kind];
  if (!decision) throw new Error(`No such prompt: ${situation.prompt.kind}`);
  return decision(situation);
}
