/** What it takes to draw a piece. A table has its view too, and the guide has none. */
import { createContext } from "svelte";
import type { Box } from "../box";
import type { ColourSigns } from "../signs/spell";
import type { Catalogue, GalaxyView, Help, Ref } from "../view";

export interface Shelf {
  readonly box: Box;
  readonly hues: ColourSigns;
  readonly view?: GalaxyView;
  help(ref: Ref): Help;
}

export const huesOf = ({ pack }: Catalogue): ColourSigns => ({ ...pack.production_by_colour, gray: "ship" });

export const [getShelf, setShelf] = createContext<Shelf>();
