import { expect, it } from "vitest";
import { returnOptions } from "./agendas";

it("puts back last the agenda that is to come up first", () => {
  expect(returnOptions(["mutiny", "wormhole_research"], {})).toEqual(["top:wormhole_research", "top:mutiny"]);
});

it("keeps the order of agendas that go to the bottom", () => {
  expect(returnOptions(["a", "b"], { a: "bottom", b: "bottom" })).toEqual(["bottom:a", "bottom:b"]);
  expect(returnOptions(["a", "b"], { a: "bottom" })).toEqual(["top:b", "bottom:a"]);
});
