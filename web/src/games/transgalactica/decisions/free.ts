/** Free actions: tokens, missions, the senate, powers and the exchange. */
import { split } from "../view";
import { helpOf, say, ui } from "../words";
import { optionsOf, type Asked, type Decision } from "./decision";
import { bill, payAhead } from "./paying";

function takeSeat(decision: Decision, asked: Asked, decree: string, offices: string[]): void {
  const { box, prompt } = asked;
  const office =
    offices.length === 1 ? offices[0] : offices.filter((it) => decision.offer(`office:${it}`, "target"))[0];
  if (offices.length === 1) decision.fix(`office:${office}`);
  for (const other of box.offices) decision.bar(`office:${other}`, ui("why-office"));
  decision.label = ui("sit");
  decision.detail = office
    ? `${helpOf(box.catalogue, `office:${office}`).lines[0]} ${ui("crew-stays")}`
    : ui("pick-office");
  if (office) decision.answer(prompt.kind, `senate:${decree}:${office}`);
}

export function freeActions(decision: Decision, asked: Asked): void {
  const { box, me, quotes, prompt } = asked;
  for (const option of prompt.options) {
    const [verb, subject] = split(option);
    const key = {
      token: option,
      reserve: option,
      complete: `mission:${subject}`,
      power: subject,
      exchange: `item:${subject}`,
    }[verb];
    if (!key || !decision.offer(key, "thing", { quiet: verb === "exchange" })) continue;
    decision.answer(prompt.kind, option);
    decision.label = ui(`do-${verb}`);
    if (verb === "exchange") {
      decision.detail = `${say("choice-exchange", { resource: subject })}.`;
      continue;
    }
    const { name, lines } = helpOf(box.catalogue, verb === "reserve" ? `token:${subject}` : key);
    decision.detail = lines[0];
    if (verb === "complete") {
      const paid = payAhead(decision, me, quotes.missions[subject]?.completing.costs ?? [], key);
      decision.detail = paid ? bill(name, paid) : lines.join(" ");
    }
  }

  const seats = optionsOf(asked, "senate");
  for (const decree of new Set(seats.map(([, it = ""]) => it))) {
    const offices = seats.filter((it) => it[1] === decree).map(([, , it = ""]) => it);
    if (decision.offer(`decree:${decree}`, "thing")) takeSeat(decision, asked, decree, offices);
  }
}
