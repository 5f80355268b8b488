export interface Grid {
  columns: number;
  rows: number;
  /** A card's width in pixels. */
  card: number;
}

const SHAPE = 5 / 7;

/** The grid that shows `count` cards largest in a box. */
export function fit(count: number, width: number, height: number, gap: number, largest: number): Grid {
  let best: Grid = { columns: count, rows: 1, card: 0 };
  for (let columns = count; columns >= 1; columns--) {
    const rows = Math.ceil(count / columns);
    const across = (width - gap * (columns - 1)) / columns;
    const down = ((height - gap * (rows - 1)) / rows) * SHAPE;
    const card = Math.floor(Math.min(across, down, largest));
    if (card > best.card) best = { columns, rows, card };
  }
  // Cards that the height keeps small leave room for longer rows.
  const columns = Math.max(best.columns, Math.floor((width + gap) / (best.card + gap)));
  return { ...best, columns: best.card ? columns : count };
}
