import { describe, expect, test } from "vitest";
import { catalogue, goodsOn, position } from "../testing";
import type { PlayerView, RaceView, Way } from "../view";
import { decide } from "./decide";
import type { Question } from "./decision";

type Context = Question["prompt"]["context"];

/** The decision after these clicks. */
function after(view: RaceView, kind: string, options: string[], context: Context, ...clicks: string[]) {
  const at = (picks: string[] | null) => decide({ kind, options, context }, view, catalogue, picks);
  return clicks.reduce((decision, key) => at(decision.pick(key)), at(null));
}

function consuming(powers: string[], worlds: string[], more: Partial<PlayerView> = {}, hand: string[] = []) {
  return position(
    { tableau: [...new Set([...powers, ...worlds])], goods: goodsOn(...worlds), ...more },
    { hand },
  );
}

describe("paying", () => {
  const view = position({}, { hand: ["public_works", "public_works", "comet_zone", "gem_world"] });
  const pay = (context: Context, ...clicks: string[]) =>
    after(view, "pay", [], { card: "spice_world", ...context }, ...clicks);

  test("waits for the whole price, and a tick too many replaces the oldest", () => {
    const clicks = ["hand:gem_world:0", "hand:public_works:0", "hand:public_works:1"];
    expect(pay({ left: 2 }, ...clicks.slice(0, 1)).batch).toBeNull();
    expect(pay({ left: 2 }, ...clicks).batch).toEqual(["pay:public_works", "pay:public_works"]);
  });

  test("a card already sent holds one of its twins, and is not sent again", () => {
    const { offers, batch, text } = pay({ left: 1, picked: ["public_works"] }, "hand:public_works:1");
    expect(offers.get("hand:public_works:0")?.state).toBe("fixed");
    expect(batch).toEqual(["pay:public_works"]);
    expect(text).toBe("Pay 2 cards for Spice World.");
  });
});

test("the advanced game tells the bonus of the action that was ticked last", () => {
  const view = position();
  view.options.advanced = true;
  const { detail } = after(view, "action", [], { left: 2 }, "action:develop:0", "action:produce:0");
  expect(detail).toBe("Produce. Bonus: Refill a windfall world.");
});

test("ways go from the sensible to the pointless", () => {
  const way = (option: string, pay: number, ...gives_up: string[]): Way => ({
    option,
    pay,
    gives_up,
    uses: gives_up,
    conquers: false,
  });
  const ways = [
    way("use:t", 3, "new_military_tactics"),
    way("use:s", 0, "colony_ship"),
    way("use:nothing", 3),
  ];
  const choose = (...clicks: string[]) =>
    after(
      position({}, { ways }),
      "way",
      ["use:t", "use:s", "use:nothing"],
      { card: "comet_zone" },
      ...clicks,
    );
  expect(choose().choices?.map(({ key, pointless }) => [key, pointless])).toEqual([
    ["use:nothing", false],
    ["use:s", false],
    ["use:t", true],
  ]);
  expect(choose().batch).toEqual(["use:nothing"]);
  expect(choose("tableau:colony_ship").batch).toEqual(["use:s"]);
});

describe("consuming", () => {
  test("the suggestion leaves each power the goods that it needs", () => {
    const view = consuming(["public_works", "free_trade_association"], ["gem_world", "comet_zone"]);
    const options = ["power:public_works:0", "power:free_trade_association:0"];
    const { batch } = after(view, "consume", options, {}, "tableau:public_works");
    expect(batch).toEqual(["power:public_works:0", "good:comet_zone"]);
  });

  test("the richest power comes first, and the total is said to be that of Use all", () => {
    const view = consuming(["public_works", "tourist_world"], ["gem_world", "comet_zone", "empath_world"]);
    const { detail } = after(view, "consume", ["power:public_works:0", "power:tourist_world:0"], {});
    expect(detail).toBe("Tourist World: 3 VP for 2 goods. “Use all” gives 4 VP in total.");
  });

  test("a poorer power comes first when the richest would leave it nothing", () => {
    const worlds = ["gem_world", "comet_zone", "empath_world", "spice_world"];
    const view = consuming(["pilgrimage_world", "tourist_world"], [...worlds, "asteroid_belt"]);
    const { batch } = after(view, "consume", ["power:pilgrimage_world:0", "power:tourist_world:0"], {});
    expect(batch?.[0]).toBe("power:tourist_world:0");
  });

  test("goods are not named when the rules will not ask", () => {
    const view = consuming(["public_works", "tourist_world"], ["gem_world", "comet_zone"]);
    const { batch, offers } = after(view, "consume", ["power:public_works:0", "power:tourist_world:0"], {});
    expect(batch).toEqual(["power:tourist_world:0"]);
    expect(offers.get("good:gem_world")?.state).toBe("fixed");
  });

  test("of different kinds, goods are named only until the rest are forced", () => {
    const view = consuming(
      ["diversified_economy"],
      ["gem_world", "spice_world", "comet_zone", "empath_world"],
    );
    const context = { card: "diversified_economy", position: 0, left: 3, picked: [] };
    expect(after(view, "goods", [], context).batch).toEqual(["good:gem_world"]);
    expect(after(view, "goods", [], { ...context, left: 2, picked: ["comet_zone"] }).batch).toEqual([
      "good:gem_world",
    ]);
  });

  test("in the last round a point beats any number of cards", () => {
    const view = consuming(["black_market_trading_world", "public_works"], ["empath_world"]);
    const options = ["power:black_market_trading_world:0", "power:public_works:0"];
    expect(after(view, "consume", options, {}).batch).toEqual([options[0]]);
    expect(after({ ...view, pool: 0 }, "consume", options, {}).batch).toEqual([options[1]]);
  });

  test("cards from the hand end with a pass only if more could be asked for", () => {
    const spend = (hand: string[], ...clicks: string[]) =>
      after(
        consuming(["deficit_spending"], [], {}, hand),
        "consume",
        ["power:deficit_spending:0", "pass"],
        {},
        ...clicks,
      ).batch;
    const one = ["power:deficit_spending:0", "discard:gem_world"];
    expect(spend(["gem_world"])).toEqual(["pass"]);
    expect(spend(["gem_world"], "hand:gem_world:0")).toEqual(one);
    expect(spend(["gem_world", "comet_zone"], "hand:gem_world:0")).toEqual([...one, "pass"]);
  });

  test("clicks on a card with two powers take them in turn", () => {
    const view = consuming(["gambling_world"], ["gem_world"]);
    const options = ["power:gambling_world:0", "power:gambling_world:1"];
    const { batch } = after(view, "consume", options, {}, "tableau:gambling_world", "guess:6");
    expect(batch).toEqual([options[1], "guess:6"]);
  });
});
