/** A table's components, by id. */
import { found, type Catalogue, type Chart, type PlayerView, type Power } from "./view";

function index<T extends { id: string }>(pieces: readonly T[]): (id: string) => T {
  const byId = new Map(pieces.map((it) => [it.id, it]));
  return (id) => found(byId.get(id), id);
}

export function openBox(catalogue: Catalogue) {
  const { pack } = catalogue;
  const [technology, ability] = [index(pack.technologies), index(pack.abilities)];
  return {
    catalogue,
    panel: pack.player_board,
    track: index(pack.tracks),
    planet: index(pack.planets),
    pirate: index(pack.pirates),
    token: index([...pack.basic_tokens, ...pack.advanced_tokens]),
    mining: index(pack.mining_tokens),
    fleet: index(pack.fleet_tokens),
    wealth: index(pack.wealth_cards),
    mission: index(pack.missions),
    decree: index(pack.decrees),
    office: index(pack.senate_offices),
    offices: pack.senate_offices.filter((it) => !it.out_of_play).map((it) => it.id),
    goal: index(pack.goals),
    technology,
    ability,
    isAdvanced: (token: string): boolean => pack.advanced_tokens.some(({ id }) => id === token),
    chart: (players: number): Chart =>
      found(
        pack.maps.find((it) => it.players === players),
        `a map for ${players}`,
      ),
    /** The player's cards that change this rule. */
    rules(player: PlayerView, rule: Power["rule"]): { source: string; power: Power }[] {
      const cards = player.technologies.map((id) => ({ ...technology(id), source: `technology:${id}` }));
      const own = player.ability ? [{ ...ability(player.ability), source: `ability:${player.ability}` }] : [];
      return [...own, ...cards].flatMap(({ source, powers }) =>
        powers.filter((it) => it.rule === rule).map((power) => ({ source, power })),
      );
    },
  };
}

export type Box = ReturnType<typeof openBox>;
