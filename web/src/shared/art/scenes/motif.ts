import { hsl, type Layer } from "../shapes";

type Paint = "light" | "mid" | "dark" | "black" | "accent" | "glow" | "haze" | "white";

/** A paint and a path, filled unless a stroke width follows. */
export type Stroke = [paint: Paint, d: string, width?: number];

/**
 * A drawing within 50 of the origin; what stands on the ground has its feet at y = 40.
 * `half` is a left half. It is mirrored in shade, between `under` and `over`.
 */
export interface Motif {
  under?: Stroke[];
  half?: Stroke[];
  over?: Stroke[];
}

/** `hue` tints the hull, and `glow` is the hue of its lights. */
export function paint(strokes: Stroke[] | undefined, hue: number, glow: number, light = 1): Layer[] {
  const colours: Record<Paint, string> = {
    light: hsl(hue, 32, 88 * light),
    mid: hsl(hue, 22, 60 * light),
    dark: hsl(hue, 30, 30 * light),
    black: hsl(hue, 45, 10),
    // Greens look far brighter than other hues of the same lightness.
    accent: glow > 80 && glow < 170 ? hsl(glow, 48, 46 * light) : hsl(glow, 72, 56 * light),
    glow: hsl(glow, 100, 76),
    haze: hsl(glow, 100, 70),
    white: "#fff",
  };
  return (strokes ?? []).map(([name, d, width]) => ({
    d,
    width,
    colour: colours[name],
    opacity: name === "haze" ? 0.3 : undefined,
  }));
}
