/** Each kind of miniature seen from above, bow to the right, on a 24-unit grid. The second path is its panel lines. */
export const SILHOUETTES: Record<string, readonly [hull: string, lines: string]> = {
  flagship: [
    "M24 12l-6-2.6h-4L10.5 5 5 2.5H1.5L4.5 8 1 9v2l1.5 1L1 13v2l3.5 1-3 5.5H5l5.5-2.5 3.5-4.4h4z",
    "M6 12l3-2 8 2-8 2zM5 5l4 3M5 19l4-3",
  ],
  war_sun: [
    "M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21z",
    "M1.7 13.5q10.3 4 20.6 0M14.5 5.5a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6M5 19q7 2 14 0",
  ],
  dreadnought: [
    "M23.5 10.5l-3-3h-4l-1 1.5h-3l-2-4h-8l1.5 3.5-3 1v5l3 1L2.5 19h8l2-4h3l1 1.5h4l3-3z",
    "M5 10.5h6v3H5zM11 12h10",
  ],
  carrier: ["M23 9.5L20.5 6.5H3.5L1 8v3h2v2H1v3l2.5 1.5h17l2.5-3V13.3h-6v-2.6h6z", "M6 9v6M9.5 9v6M13 9v6"],
  cruiser: ["M24 12l-5-2.8-3 1.3H10L6.5 6H1l3 4.5v3L1 18h5.5l3.5-4.5h6l3 1.3z", "M6 12h5"],
  destroyer: ["M21.5 12L4 5l3 5.3-3 .7v2l3 .7L4 19z", "M9.5 12h5"],
  fighter: ["M19 12l-7-2.2 4-3.8H8l-3 3.5L7.5 12 5 14.5 8 18h8l-4-3.8z", ""],
  infantry: ["M12 3.5c-4.5 0-7 3-7 7v6l4 4h6l4-4v-6c0-4-2.5-7-7-7z", "M7.5 11h9M8 12h8M12 12v6"],
  pds: ["M3 21v-3h2a7 7 0 0 1 6-6.5L18 3l3 2.5-5.7 7.3A7 7 0 0 1 19 18h2v3z", "M6 18h12"],
  space_dock: [
    "M10 1.5h4v3a8 8 0 0 1 5.5 5.5h3v4h-3a8 8 0 0 1-5.5 5.5v3h-4v-3A8 8 0 0 1 4.5 14h-3v-4h3A8 8 0 0 1 10 4.5z",
    "M12 8.2a3.8 3.8 0 1 0 0 7.6 3.8 3.8 0 0 0 0-7.6M12 12h.01",
  ],
};

/** The crack across a damaged ship. */
export const CRACK = "M16 1l-7 12h4l-4 10 9-13h-4z";
