/** What part of the map is in sight, and the gestures that change it. */
import type { Attachment } from "svelte/attachments";
import { cubicOut } from "svelte/easing";
import { on } from "svelte/events";
import { Tween } from "svelte/motion";

/** Pixels to a unit of the map. */
const CLOSEST = 2.2;
const CLOSEST_FRAME = 0.95;
const MARGIN_PX = 6;
/** A press that strays further than this is a drag, and no click. */
const SLOP_PX = 6;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Shot {
  x: number;
  y: number;
  scale: number;
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export class Camera {
  width = $state(0);
  height = $state(0);
  /** A drag or a pinch is under way. */
  dragging = false;
  /** A part to keep in the frame while the map's room changes, or a shot that the player set up. */
  #wanted = $state.raw<Box | Shot | null>(null);
  #glide = 0;
  readonly #world: () => Box;
  readonly #goal: Shot;
  readonly #shown: Tween<Shot>;

  constructor(world: () => Box) {
    this.#world = world;
    this.#goal = $derived(this.#within(this.#shotOf(this.#wanted)));
    this.#shown = Tween.of(() => this.#goal, { duration: () => this.#glide, easing: cubicOut });
  }

  /** Where the map's origin is shown, in pixels from the frame's top left corner, and at what scale. */
  get origin(): Shot {
    const { x, y, scale } = this.#shown.current;
    return { x: this.width / 2 - x * scale, y: this.height / 2 - y * scale, scale };
  }

  /** For a map laid out in HTML from the frame's top left corner. */
  get transform(): string {
    const { x, y, scale } = this.origin;
    return `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** Pixels to a unit of the map, once it has come to rest. */
  get scale(): number {
    return this.#goal.scale;
  }

  get widest(): boolean {
    return this.#goal.scale <= this.#fit(this.#world()).scale * 1.001;
  }

  get closest(): boolean {
    return this.#goal.scale >= CLOSEST;
  }

  /** Null shows the whole galaxy. */
  frame(box: Box | null, glide = 0): void {
    this.#glide = glide;
    this.#wanted = box;
  }

  /** Moves only if the box is not in sight, and never closer. */
  reveal(box: Box, glide = 0): void {
    const { x, y, scale } = this.#goal;
    const [fit, halfWidth, halfHeight] = [this.#fit(box), this.width / scale / 2, this.height / scale / 2];
    if (
      Math.abs(fit.x - x) + box.width / 2 <= halfWidth &&
      Math.abs(fit.y - y) + box.height / 2 <= halfHeight
    )
      return;
    this.#glide = glide;
    this.#wanted = { ...fit, scale: Math.min(scale, fit.scale) };
  }

  /** About a point that is given in pixels from the middle. */
  zoom(factor: number, px = 0, py = 0, glide = 0): void {
    const { x, y, scale } = this.#goal;
    const next = this.#within({ x, y, scale: scale * factor }).scale;
    this.#glide = glide;
    this.#wanted = { x: x + px / scale - px / next, y: y + py / scale - py / next, scale: next };
    if (this.widest) this.#wanted = null;
  }

  pan(px: number, py: number): void {
    const { x, y, scale } = this.#goal;
    this.#glide = 0;
    if (!this.widest) this.#wanted = { x: x - px / scale, y: y - py / scale, scale };
  }

  #fit({ x, y, width, height }: Box): Shot {
    const scale = Math.min((this.width - 2 * MARGIN_PX) / width, (this.height - 2 * MARGIN_PX) / height);
    return { x: x + width / 2, y: y + height / 2, scale: clamp(scale, 0.05, CLOSEST_FRAME) };
  }

  #shotOf(wanted: Box | Shot | null): Shot {
    return wanted && "scale" in wanted ? wanted : this.#fit(wanted ?? this.#world());
  }

  /** The galaxy cannot be pushed out of sight. */
  #within(shot: Shot): Shot {
    const world = this.#world();
    const whole = this.#fit(world);
    const scale = clamp(shot.scale, whole.scale, CLOSEST);
    const slack = (size: number, room: number) => Math.max(0, size - (room - 2 * MARGIN_PX) / scale) / 2;
    const [dx, dy] = [slack(world.width, this.width), slack(world.height, this.height)];
    return {
      x: clamp(shot.x, whole.x - dx, whole.x + dx),
      y: clamp(shot.y, whole.y - dy, whole.y + dy),
      scale,
    };
  }
}

/** The wheel, a drag and a pinch. */
export function gestures(camera: Camera): Attachment<HTMLElement> {
  return (node) => {
    let fingers: PointerEvent[] = [];
    let dragging = false;

    function zoomAt(factor: number, x: number, y: number): void {
      const { left, top, width, height } = node.getBoundingClientRect();
      camera.zoom(factor, x - left - width / 2, y - top - height / 2);
    }

    function press(event: PointerEvent): void {
      if (event.button !== 0) return;
      if (event.isPrimary) [fingers, dragging] = [[], false];
      camera.dragging = fingers.push(event) > 1;
    }

    function drag(now: PointerEvent): void {
      const last = fingers.find((it) => it.pointerId === now.pointerId);
      const other = fingers.find((it) => it !== last);
      if (!last) return;
      const [dx, dy] = [now.clientX - last.clientX, now.clientY - last.clientY];
      dragging ||= other !== undefined || Math.hypot(dx, dy) > SLOP_PX;
      if (!dragging) return;
      camera.dragging = true;
      fingers = fingers.map((it) => (it === last ? now : it));
      if (!other) return camera.pan(dx, dy);
      const gap = (it: PointerEvent) =>
        Math.hypot(it.clientX - other.clientX, it.clientY - other.clientY) || 1;
      zoomAt(gap(now) / gap(last), (now.clientX + other.clientX) / 2, (now.clientY + other.clientY) / 2);
      camera.pan(dx / 2, dy / 2);
    }

    function lift({ pointerId }: PointerEvent): void {
      fingers = fingers.filter((it) => it.pointerId !== pointerId);
      camera.dragging &&= fingers.length > 0;
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      // A pinch on a touchpad comes as a wheel with Ctrl held, and Firefox may count in lines.
      const speed = event.ctrlKey ? 0.01 : event.deltaMode ? 0.05 : 0.002;
      zoomAt(Math.exp(-clamp(event.deltaY * speed, -0.4, 0.4)), event.clientX, event.clientY);
    }

    const stops = [
      on(node, "pointerdown", press),
      on(window, "pointermove", drag),
      on(window, "pointerup", lift),
      on(window, "pointercancel", lift),
      on(node, "wheel", wheel, { passive: false }),
      on(node, "click", (event) => dragging && event.stopPropagation(), { capture: true }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
