<!-- @component A faction's emblem on a disc, or on the triangle of a command token, around a point of an SVG. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { circle } from "../../../shared/art/shapes";
  import { emblem } from "../art/emblems";

  interface Props {
    faction: string;
    seat: number;
    x: number;
    y: number;
    size: number;
    token?: boolean;
  }

  let { faction, seat, x, y, size, token = false }: Props = $props();
</script>

<g transform="translate({x} {y}) scale({size / 24})" style:color="var(--seat-{seat})">
  <path
    d={token ? "M0-15L14 10h-28z" : circle(0, 0, 12)}
    fill={token ? "currentColor" : "#060914"}
    stroke={token ? "#060914" : "currentColor"}
    stroke-width="1.5"
    stroke-linejoin="round"
  />
  <path
    d={emblem(faction)}
    transform={token ? "translate(-6.6 -4.6) scale(.55)" : "translate(-9 -9) scale(.75)"}
    fill={token ? "#060914" : "currentColor"}
    fill-rule="evenodd"
  />
</g>
