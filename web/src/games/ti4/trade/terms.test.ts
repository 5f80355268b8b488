import { expect, it } from "vitest";
import type { GameEvent } from "../../../shell/game";
import { answerIn, BLANK, NOTHING, offerOptions, within } from "./terms";

const event = (key: string, seat: number, other: number) => ({ key, args: { seat, other } }) as GameEvent;

it("spells an offer out a piece at a time", () => {
  const gives = { ...NOTHING, commodities: 2, action_cards: ["veto"] };
  const asks = { ...NOTHING, trade_goods: 1, note: "ceasefire:3" };
  expect(offerOptions(3, { gives, asks, promise: "vote:player:0", remark: "" })).toEqual([
    "draft:3",
    "give:commodity",
    "give:commodity",
    "give:card:veto",
    "ask:trade_good",
    "ask:note:ceasefire:3",
    "promise:vote:player:0",
    "offer",
  ]);
});

it("makes no offer of promises alone", () => {
  expect(offerOptions(1, { ...BLANK, promise: "abstain", remark: "Please" })).toBeNull();
});

it("sends a pasted remark as one printable line, and a blank one not at all", () => {
  const remarks = (remark: string) =>
    offerOptions(1, { ...BLANK, gives: { ...NOTHING, trade_goods: 1 }, remark })?.filter((it) =>
      it.startsWith("remark:"),
    );
  expect(remarks(" Pokój:\tdwie\u00a0rundy\u200b\n")).toEqual(["remark:Pokój: dwie rundy"]);
  expect(remarks(" \n")).toEqual([]);
});

it("drops from the terms what their owner no longer has", () => {
  const goods = {
    trade_goods: 3,
    commodities: 1,
    action_cards: ["veto", "veto", "spy"],
    note: "ceasefire:0",
  };
  const owner = { trade_goods: 2, commodities: 4, action_cards: 2 };
  expect(within(goods, owner, ["trade_agreement:0"], ["spy", "veto"])).toEqual({
    trade_goods: 2,
    commodities: 1,
    action_cards: ["veto", "spy"],
    note: null,
  });
});

it("finds the partner's answer, and takes nobody else's for it", () => {
  const offered = event("offered", 0, 1);
  expect(answerIn([offered, event("traded", 0, 1)], 0, 1)).toBe("accepted");
  expect(answerIn([offered, event("declined_offer", 1, 0), event("traded", 2, 1)], 0, 1)).toBe("declined");
  expect(answerIn([offered, event("offered", 1, 0), event("declined_offer", 0, 1)], 0, 1)).toBeNull();
});
