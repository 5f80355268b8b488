import { MediaQuery } from "svelte/reactivity";
import { recall, remember } from "./storage";

const PACES = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
export type Speed = keyof typeof PACES;
export const SPEEDS = Object.keys(PACES) as Speed[];

const reducedMotion = typeof window === "undefined" ? null : new MediaQuery("prefers-reduced-motion: reduce");
let speed = $state(SPEEDS.find((known) => known === recall("speed")) ?? "normal");
let sounds = $state(recall("sounds") === true);

export const settings = {
  get sounds(): boolean {
    return sounds;
  },
  set sounds(value: boolean) {
    sounds = value;
    remember("sounds", value);
  },
  get speed(): Speed {
    return speed;
  },
  set speed(value: Speed) {
    speed = value;
    remember("speed", value);
  },
  get reducedMotion(): boolean {
    return reducedMotion?.current ?? false;
  },
  get pace(): number {
    return this.reducedMotion ? 0 : PACES[speed];
  },
};
