// Soft, short sounds, made in code.

interface Tone {
  wave: OscillatorType;
  hertz: number;
  /** The pitch that it glides to. */
  endHertz?: number;
  /** In seconds, as is the delay. */
  length: number;
  delay?: number;
  volume: number;
}

export interface Sound {
  tones: Tone[];
  /** Milliseconds on and off, in turn. */
  vibration: number[];
}

const notes = (pitches: number[], gap: number, tone: Omit<Tone, 'hertz'>): Tone[] =>
  pitches.map((hertz, index) => ({ ...tone, hertz, delay: index * gap }));

export const SOUNDS = {
  wood: {
    tones: [
      { wave: 'triangle', hertz: 420, endHertz: 240, length: 0.08, volume: 0.22 },
      { wave: 'sine', hertz: 1100, endHertz: 800, length: 0.03, volume: 0.06 },
    ],
    vibration: [8],
  },
  refusal: {
    tones: notes([200, 180], 0.08, { wave: 'triangle', length: 0.07, volume: 0.18 }),
    vibration: [12, 50, 12],
  },
  newBest: {
    tones: notes([784, 1047, 1319], 0.07, { wave: 'sine', length: 0.3, volume: 0.15 }),
    vibration: [15, 40, 15, 40, 15],
  },
  win: {
    tones: notes([523, 659, 784, 1047], 0.1, { wave: 'sine', length: 0.6, volume: 0.16 }),
    vibration: [20, 60, 20, 60, 40],
  },
  loss: {
    tones: notes([392, 311, 233], 0.15, { wave: 'triangle', length: 0.35, volume: 0.16 }),
    vibration: [60],
  },
} satisfies Record<string, Sound>;

const ATTACK_SECONDS = 0.004;
const SILENT = 0.001;
/** Resuming an `AudioContext` is slow, so it keeps running between quick moves. */
const REST_MILLISECONDS = 1500;

/** Browsers limit a page's audio contexts, so all its games share one. */
let context: AudioContext | undefined;
/** After a call or an alarm, iOS may never run that context again. */
let isBroken = false;
let restTimer = 0;

function runAudio(): AudioContext | undefined {
  if (isBroken || !('AudioContext' in window)) return undefined;
  context ??= new AudioContext();
  const audio = context;
  const noteFailure = (): void => {
    isBroken ||= audio === context;
  };
  audio.resume().catch(noteFailure);
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio.suspend().catch(noteFailure), REST_MILLISECONDS);
  return audio;
}

/** Call this in a user gesture: some browsers start audio only then. */
export function wakeAudio(): void {
  if (isBroken || context?.state === 'interrupted') {
    // It may be closed already.
    context?.close().catch(() => {});
    context = undefined;
    isBroken = false;
  }
  runAudio();
}

function playTone(audio: AudioContext, tone: Tone): void {
  const start = audio.currentTime + (tone.delay ?? 0);
  const end = start + tone.length;
  const oscillator = new OscillatorNode(audio, { type: tone.wave });
  oscillator.frequency
    .setValueAtTime(tone.hertz, start)
    .exponentialRampToValueAtTime(tone.endHertz ?? tone.hertz, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(tone.volume, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

export function playSound({ tones }: Sound): void {
  const audio = runAudio();
  if (audio) for (const tone of tones) playTone(audio, tone);
}

export function vibrate({ vibration }: Sound): void {
  if ('vibrate' in navigator) navigator.vibrate(vibration);
}
