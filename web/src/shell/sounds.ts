/** Quiet sounds, made on the spot. None is the only sign of anything. */
import { settings } from "./settings.svelte";

export type Sound = "turn" | "piece" | "dice" | "message" | "end";

/** Times are in seconds. A knock is noise around its pitch, and anything else a soft bell. */
type Note = { at: number; hertz: number; lasts: number; knock?: boolean };

const NOTES: Record<Sound, Note[]> = {
  turn: [523, 784].map((hertz, step) => ({ at: step * 0.12, hertz, lasts: 0.5 })),
  piece: [{ at: 0, hertz: 900, lasts: 0.09, knock: true }],
  dice: [0, 0.07, 0.12, 0.21, 0.33].map((at) => ({ at, hertz: 2600 - at * 2500, lasts: 0.05, knock: true })),
  message: [{ at: 0, hertz: 988, lasts: 0.25 }],
  end: [392, 523, 659, 784].map((hertz, step) => ({ at: step * 0.16, hertz, lasts: 1.1 })),
};
const BELL_VOLUME = 0.07;
const KNOCK_VOLUME = 0.3;
const SILENCE = 0.0001;
/** At a fast pace, the same sound again so soon would be a rattle. */
const REST = 0.15;

let audio: AudioContext | undefined;
const lastAt = new Map<Sound, number>();

/** Browsers let sound start only in answer to a click or a key. */
export function wakeSounds(): void {
  if (!settings.sounds || !("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

function strike(context: AudioContext, { at, hertz, lasts, knock }: Note): void {
  const start = context.currentTime + at;
  const source = knock ? noise(context, lasts) : new OscillatorNode(context, { frequency: hertz });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: 1.5 });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(knock ? KNOCK_VOLUME : BELL_VOLUME, start + 0.006)
    .exponentialRampToValueAtTime(SILENCE, start + lasts);
  source.connect(filter).connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + lasts);
}

export function sound(name: Sound): void {
  if (!settings.sounds || !audio || audio.currentTime - (lastAt.get(name) ?? -Infinity) < REST) return;
  lastAt.set(name, audio.currentTime);
  for (const note of NOTES[name]) strike(audio, note);
}
