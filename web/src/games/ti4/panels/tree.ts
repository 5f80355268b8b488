/** The technology tree of one player. */
import { COLORS, type Color } from "../cards/signs";
import type { Catalogue, PlayerView, Technology } from "../view";

type Scientist = Pick<PlayerView, "technologies" | "researchable">;

export interface Branch {
  /** Null for the unit upgrades. */
  color: Color | null;
  technologies: Technology[];
  owned: number;
}

const depth = ({ requires }: Technology): number => Object.values(requires).reduce((sum, it) => sum + it, 0);

/** What the player owns or could research, by colour, the simplest first and the faction's own last. */
export function branches(catalogue: Pick<Catalogue, "technologies">, player: Scientist): Branch[] {
  const all = [...new Set([...player.technologies, ...player.researchable])].flatMap(
    (id) => catalogue.technologies[id] ?? [],
  );
  all.sort(
    (a, b) =>
      Number(Boolean(a.faction)) - Number(Boolean(b.faction)) ||
      depth(a) - depth(b) ||
      a.id.localeCompare(b.id),
  );
  return [...COLORS, null].map((color) => {
    const technologies = all.filter((it) => it.color === color);
    return {
      color,
      technologies,
      owned: technologies.filter(({ id }) => player.technologies.includes(id)).length,
    };
  });
}

/** The prerequisites that the player's technologies leave unmet. Specialties may make up for them. */
export function lacking(technology: Technology, tree: readonly Branch[]): Color[] {
  return tree.flatMap(({ color, owned }) =>
    color ? Array<Color>(Math.max(0, (technology.requires[color] ?? 0) - owned)).fill(color) : [],
  );
}
