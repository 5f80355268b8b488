/** The position between two of the server's views, so that a run of events can be watched one by one. */
import type { GameEvent, Telling } from "../../../shell/game";
import type { Catalogue } from "../cards/types";
import { read, type RaceEvent } from "../events";
import { cardOf, playerAt, type RaceView } from "../view";

type SeatEvent = Extract<RaceEvent, { seat: number }>;

export function advance(before: RaceView, told: GameEvent, { catalogue }: Telling<Catalogue>): RaceView {
  const view = {
    ...before,
    players: before.players.map((it) => ({ ...it })),
    me: before.me && { ...before.me },
  };
  const event = read(told);
  if ("seat" in event) {
    follow(view, event, catalogue);
  } else if (event.key === "round") {
    Object.assign(view, { round: event.round, stage: "actions", repeat: false });
    for (const player of view.players) player.actions = [];
  } else if (event.key === "phase") {
    Object.assign(view, { stage: event.phase, repeat: event.repeat });
  } else if (event.key === "reshuffled") {
    Object.assign(view, { deck: view.deck + event.count, discard: 0 });
  }
  return view;
}

function without(cards: string[], gone: string[]): string[] {
  return gone.reduce(
    (left, card) => (left.includes(card) ? left.toSpliced(left.indexOf(card), 1) : left),
    cards,
  );
}

function follow(view: RaceView, event: SeatEvent, catalogue: Catalogue): void {
  const player = playerAt(view, event.seat);
  const own = view.me?.seat === event.seat ? view.me : null;

  const takeFromDeck = (count: number) => (view.deck = Math.max(0, view.deck - count));
  const addPoints = (vp: number) => (player.score = { ...player.score, total: player.score.total + vp });
  function gainCards(count: number, cards: string[] = []) {
    player.hand_size += count;
    if (own) own.hand = [...own.hand, ...cards];
  }
  function loseCards(count: number, cards: string[] = []) {
    player.hand_size -= count;
    if (own) own.hand = without(own.hand, cards);
  }
  function gainChips(vp: number) {
    player.chips += vp;
    view.pool -= vp;
    addPoints(vp);
  }
  function gainGoods(worlds: string[]) {
    takeFromDeck(worlds.length);
    for (const world of worlds) {
      const kind = cardOf(catalogue, world).good;
      if (kind) player.goods = [...player.goods, { world, kind, price: catalogue.trade_prices[kind] }];
    }
  }
  function loseGoods(worlds: string[]) {
    player.goods = player.goods.filter((good) => !worlds.includes(good.world));
    view.discard += worlds.length;
  }
  function place(card: string) {
    if (!player.tableau.includes(card)) player.tableau = [...player.tableau, card];
    player.placing = null;
    addPoints(cardOf(catalogue, card).vp);
  }
  function turnChoiceUp() {
    player.ready = false;
    if (own) own.choice = null;
  }

  switch (event.key) {
    case "actions":
      player.actions = event.actions;
      turnChoiceUp();
      break;
    case "drew":
      takeFromDeck(event.count);
      gainCards(event.count, event.cards);
      break;
    case "explored":
      takeFromDeck(event.count);
      player.exploring = event.count;
      if (own) own.explored = event.cards ?? [];
      break;
    case "kept":
      gainCards(event.count, event.cards);
      view.discard += Math.max(0, player.exploring - event.count);
      player.exploring = 0;
      if (own) own.explored = [];
      break;
    case "revealed":
      loseCards(1, [event.card]);
      player.placing = event.card;
      turnChoiceUp();
      break;
    case "passed":
      turnChoiceUp();
      break;
    case "gave_up":
      player.tableau = without(player.tableau, [event.card]);
      view.discard += 1;
      addPoints(-cardOf(catalogue, event.card).vp);
      break;
    case "conquered":
      place(event.card);
      break;
    case "placed":
    case "discarded":
    case "consumed_cards":
      loseCards(event.count, event.cards);
      view.discard += event.count;
      if (event.key === "placed") place(event.card);
      if (event.key === "consumed_cards") gainChips(event.vp);
      break;
    case "windfall":
      gainGoods([event.card]);
      break;
    case "produced":
      gainGoods(event.worlds);
      break;
    case "sold":
      loseGoods([event.world]);
      break;
    case "consumed":
      loseGoods(event.worlds);
      gainChips(event.vp);
      break;
    case "gambled":
      takeFromDeck(1);
      if (event.hit) gainCards(1, [event.card]);
      else view.discard += 1;
      break;
  }
}
