/** Workers on actions and planets, with all that an action goes on to ask. */
import { spellAmounts } from "../signs/spell";
import { planetRef, type Action, type Level, type Stock, type TrackId, type Worker } from "../view";
import { amountsText, helpOf, say, ui, whyNot } from "../words";
import { cardsBeside, offerCards } from "./cards";
import { optionsOf, type Asked, type Choice, type Decision } from "./decision";
import { explore, freshAllowance } from "./exploring";
import { less, NOTHING, payAhead, payingWith, waysToPay } from "./paying";

const BESIDES: Partial<Record<Action, string>> = {
  technology: "mark",
  politics: "mission",
  production: "collect",
};
/** The order in which workers are suggested: a captain is kept for a main action. */
const WORKERS: Worker[] = ["lieutenant", "crew", "captain"];

function stepsOpen({ box, me }: Asked, track: TrackId): boolean {
  const next = box.track(track).spaces[me.levels[track] ?? 0];
  return next !== undefined && next.needs_technology <= (me.reach.technology ?? 0);
}

/** Steps, or a step and a card. Picking the card picks the mode. */
export function chooseMode(decision: Decision, asked: Asked, track: TrackId & Action, level: Level): void {
  const climbs = stepsOpen(asked, track);
  const ahead = Number(climbs && level === "main");
  const cards = cardsBeside(asked, track, ahead);
  const card = offerCards(decision, cards);
  const besides = BESIDES[track] ?? "";
  const possible = track === "production" ? asked.me.harvest > 0 : cards.some((it) => !it.obstacle);
  const known = [climbs && "advance", possible && besides].filter((it) => it !== false);
  const modes = (asked.prompt.kind === "mode" ? asked.prompt.options : known).map((id) => ({
    id,
    label: say(`choice-${id}`, { level }),
  }));
  const mode = decision.choose("mode", modes, card && besides)?.id;
  if (!mode) return;
  decision.answer("mode", mode);
  decision.climb = { track, steps: ahead + Number(mode === "advance") };
  card?.take(decision);
}

function perform(
  decision: Decision,
  asked: Asked,
  action: Action,
  level: Level,
  stock: Stock = asked.me,
): void {
  const source = `action:${action}`;
  decision.detail = helpOf(asked.box.catalogue, source).lines[level === "main" ? 0 : 1];
  if (action === "exploration") {
    if (!decision.picks.target) decision.detail = ui("pick-planet", { level });
    explore(decision, asked, freshAllowance(asked, level), stock);
  } else if (action === "trade" || action === "military") {
    const paid = payAhead(decision, stock, asked.quotes.actions[action]?.[level].costs ?? [], source);
    if (paid) decision.detail = ui("bill-step", { track: action, amounts: amountsText(paid) });
    decision.climb = { track: action, steps: 1 };
  } else if (action === "production" && level === "main") {
    decision.climb = { track: action, steps: 1 };
  } else if (action !== "omni" && action !== "mining") {
    chooseMode(decision, asked, action, level);
  }
}

function workerChoice(id: string, worker: Worker, label = say(`worker-${worker}`)): Choice {
  return { id, label, glyphs: [{ sign: worker }] };
}

export function placeWorker(decision: Decision, asked: Asked): void {
  const { box, view, me, quotes, prompt } = asked;
  for (const node of Object.keys(view.sites)) {
    const key = planetRef(view, node);
    const workers = WORKERS.filter((it) => prompt.options.includes(`planet:${node}:${it}`));
    const obstacle = quotes.sites[node]?.visiting;
    if (!workers.length) {
      const mine = me.outposts.includes(node) && box.planet(view.sites[node]?.planet ?? "").type === "action";
      if (mine) decision.bar(key, whyNot(obstacle));
    } else if (decision.offer(key, "thing")) {
      const choices = workers.map((it) => workerChoice(it, it));
      decision.answer("turn", `planet:${node}:${decision.choose("worker", choices)?.id}`);
      decision.detail = helpOf(box.catalogue, key).lines[0];
      decision.label = ui("send");
    }
  }

  const [own] = box.rules(me, "private_omni_space");
  const workers = optionsOf(asked, "private").map(([, it = ""]) =>
    workerChoice(it, it === "captain" ? it : "crew", ui("private", { worker: it })),
  );
  if (own && workers.length && decision.offer(own.source, "thing")) {
    const worker = decision.choose("worker", workers)?.id ?? "";
    decision.answer("turn", `private:${worker}`);
    decision.detail = say("choice-private", { worker });
    decision.label = ui("place");
  }

  for (const action of box.catalogue.actions) {
    const [key, option] = [`action:${action}`, `main:${action}`];
    if (!prompt.options.includes(option)) {
      decision.bar(key, whyNot(quotes.actions[action]?.main.obstacle));
    } else if (decision.offer(key, "thing")) {
      decision.answer("turn", option);
      decision.label = ui("place");
      perform(decision, asked, action, "main");
    }
  }
}

export function follow(decision: Decision, asked: Asked): void {
  const action = asked.prompt.context.action as Action;
  const choices = ["follow", "promote"].flatMap((verb) =>
    WORKERS.filter((it) => asked.prompt.options.includes(`${verb}:${it}`)).map((worker) => ({
      ...workerChoice(
        `${verb}:${worker}`,
        worker,
        verb === "promote" ? ui("promoted", { worker }) : undefined,
      ),
      worker,
      level: verb === "promote" || worker === "lieutenant" ? ("main" as const) : ("secondary" as const),
    })),
  );
  const chosen = decision.choose("worker", choices);
  if (!chosen) return;
  decision.fix(`action:${action}`);
  decision.answer("follow", chosen.id);
  perform(decision, asked, action, chosen.level);
  decision.label = ui("follow");
  // With no choice of workers in the tray, it is worth saying that this one is a captain.
  if (choices.length === 1) decision.detail += ` ${ui("with-worker", { worker: chosen.worker })}`;
}

/** The action that an omni action or a card gives. Only a fee that leaves enough for it is offered. */
export function copyAction(decision: Decision, asked: Asked): void {
  const { box, me, quotes, prompt } = asked;
  const { level, source } = prompt.context as { level: Level; source: string };
  for (const action of box.catalogue.actions) {
    const key = `action:${action}`;
    if (!prompt.options.includes(key)) {
      const obstacle = quotes.actions[action]?.[level].obstacle;
      const telling = obstacle && ["level", "top", "cannot_pay", "no_effect"].includes(obstacle.reason);
      decision.bar(key, action === "omni" ? ui("why-omni") : telling ? whyNot(obstacle) : ui("why-not-now"));
    } else if (decision.offer(key, "thing")) {
      decision.answer("action", key);
      const costs = quotes.actions[action]?.[level].costs ?? [];
      const fees = source === "action:omni" ? waysToPay(me, quotes.actions.omni?.[level].costs ?? []) : [];
      const affordable = fees.filter((it) => !costs.length || waysToPay(less(me, it), costs).length);
      const fee = decision.choose(
        "fee",
        affordable.map((it) => ({
          ...payingWith(it),
          label: ui("fee"),
          glyphs: spellAmounts(it),
          terse: false,
        })),
      );
      if (fee) decision.answer("pay", fee.id, source);
      perform(decision, asked, action, level, less(me, fee?.paid ?? NOTHING));
      if (fee) decision.detail = `${ui("bill-fee", { amounts: amountsText(fee.paid) })} ${decision.detail}`;
    }
  }
}
