/** Using a power: its tile is clicked, and the goods that it takes are suggested. */
import { spellGain } from "../tiles/spell";
import { amounts, helpOf, say } from "../telling";
import { powerOf, tileOf } from "../view";
import { keyOf, subjectOf, type Barred, type Decision, type Situation } from "./decision";
import { bestFirst, bySpareness } from "./feeding";
import { chooseOne, type Move } from "./one";

const offered = ({ prompt }: Situation) =>
  prompt.options.filter((it) => it.startsWith("power:")).map(subjectOf);

function using({ catalogue, player }: Situation, id: string, times: number, paid: string[] = []): Move {
  const { tile, at, power } = powerOf(catalogue, id);
  const { cost, effect, per } = power;
  const help = helpOf(catalogue, tile);
  const others = [...player.colonies, ...player.developments]
    .flatMap((it) => tileOf(catalogue, it).powers.filter((_, n) => !player.used.includes(`${it}:${n}`)))
    .filter((other) => other !== power && other.action === power.action);
  const { credits, vp, colonists } = effect;
  const gain = per ? "" : amounts({ credits: credits * times, vp: vp * times, colonists: colonists * times });
  const total = gain && times > 1 ? ` ${say("hint-total", { amounts: gain })}` : "";
  return {
    option: `power:${id}`,
    keys: [keyOf("own", tile)],
    name: help.powers[at],
    tag: per ? undefined : spellGain(power, times),
    detail: `${help.name}: ${help.powers[at]}${total}`,
    label: say("label-use"),
    bill: cost?.goods.length ? { cost, times, goods: player.goods, paid } : undefined,
    spare: bySpareness(player.goods, others),
  };
}

/** The powers that a prompt offers. Temporary military and discounts are paid for one use at a time. */
export function powerMoves(situation: Situation): Move[] {
  const uses = situation.prompt.context.uses as Record<string, number> | undefined;
  return offered(situation).map((id) => using(situation, id, uses?.[id] ?? 1));
}

export function choosePower(situation: Situation): Decision {
  const { catalogue, player } = situation;
  const moves = powerMoves(situation);
  const powers = offered(situation).map((id) => powerOf(catalogue, id).power);
  const best = bestFirst(powers, player.goods).power;
  const why = (id: string) => {
    const own = tileOf(catalogue, id).powers.flatMap(({ action }, at) =>
      action === powers[0]?.action ? [at] : [],
    );
    if (!own.length) return say("why-no-power");
    return say(own.every((at) => player.used.includes(`${id}:${at}`)) ? "why-used" : "why-idle");
  };
  const barred: Barred = [...player.colonies, ...player.developments].map((id) => [
    keyOf("own", id),
    why(id),
  ]);
  return chooseOne(situation, moves, { barred, suggested: moves[best ? powers.indexOf(best) : 0] });
}

/** The power has been begun, as it was the only one. */
export function chooseGoods(situation: Situation): Decision {
  const { power, left, picked } = situation.prompt.context as {
    power: string;
    left: number;
    picked: string[];
  };
  const each = powerOf(situation.catalogue, power).power.cost?.goods.length ?? 1;
  const move = { ...using(situation, power, (left + picked.length) / each, picked), option: null };
  return chooseOne(situation, [move], { suggested: move });
}
