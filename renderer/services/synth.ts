import type { SettingsStore } from './settings.ts';

/** One tone. Times are in seconds and pitches are MIDI numbers: 69 is the A of 440 Hz, and 12 an octave. */
export interface Tone {
  readonly pitch: number;
  readonly at?: number;
  readonly length: number;
  readonly loudness: number;
  /** Noise is a band around the pitch. */
  readonly wave?: OscillatorType | 'noise';
  /** From -1 for the left to 1 for the right. */
  readonly pan?: number;
  /** The pitch that it slides to. */
  readonly slideTo?: number;
  readonly attack?: number;
}

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** More than this at once is only noise, as when a key is held to step through a game. */
const MOST_TONES = 48;
const NOISE_SAMPLES = 2 ** 14;

export class Synth {
  readonly #settings: SettingsStore;
  #context: AudioContext | null = null;
  #noise: AudioBuffer | null = null;
  #sounding = 0;

  constructor(settings: SettingsStore) {
    this.#settings = settings;
  }

  /** Made on first use, since browsers allow sound only after a touch or a key. */
  get context(): AudioContext {
    this.#context ??= new AudioContext();
    return this.#context;
  }

  /** The slider's position as a gain: the ear hears ratios. */
  get gain(): number {
    return this.#settings.state.volume ** 2;
  }

  /** What starts and stops, and what has the pitch. */
  #voice({ wave = 'sine', pitch }: Tone): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
    const [audio, frequency] = [this.context, hertz(pitch)];
    if (wave !== 'noise') {
      const source = new OscillatorNode(audio, { type: wave, frequency });
      return [source, source];
    }
    if (!this.#noise) {
      this.#noise = new AudioBuffer({ length: NOISE_SAMPLES, sampleRate: audio.sampleRate });
      this.#noise.copyToChannel(
        Float32Array.from({ length: NOISE_SAMPLES }, () => 2 * Math.random() - 1),
        0,
      );
    }
    const noise = new AudioBufferSourceNode(audio, { buffer: this.#noise, loop: true });
    const band = new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: 1.4 });
    noise.connect(band);
    return [noise, band];
  }

  playTone(tone: Tone, output: AudioNode, from: number): AudioScheduledSourceNode {
    const audio = this.context;
    const start = from + (tone.at ?? 0);
    const end = start + tone.length;
    const [source, pitched] = this.#voice(tone);
    const envelope = new GainNode(audio, { gain: 0 });
    pitched.frequency.setValueAtTime(hertz(tone.pitch), start);
    if (tone.slideTo) pitched.frequency.exponentialRampToValueAtTime(hertz(tone.slideTo), end);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(tone.loudness, start + (tone.attack ?? 0.005));
    envelope.gain.exponentialRampToValueAtTime(0.0005, end);
    const placed = tone.pan ? envelope.connect(new StereoPannerNode(audio, { pan: tone.pan })) : envelope;
    pitched.connect(envelope);
    placed.connect(output);
    source.start(start);
    source.stop(end);
    if (this.#sounding++ === 0) void audio.resume();
    source.onended = (): void => {
      placed.disconnect();
      // A running context keeps the sound card and a thread busy even in silence.
      if (--this.#sounding === 0) void audio.suspend();
    };
    return source;
  }

  play(tones: readonly Tone[]): void {
    if (this.#settings.state.isMuted || this.gain === 0 || this.#sounding > MOST_TONES) return;
    const { destination, currentTime } = this.context;
    for (const tone of tones)
      this.playTone({ ...tone, loudness: tone.loudness * this.gain }, destination, currentTime);
  }
}

/** A soft bell: each pitch with a faint overtone, `gap` seconds apart. */
export function chime(pitches: readonly number[], gap: number, length: number, at = 0): Tone[] {
  return pitches.flatMap((pitch, index) => [
    { pitch, at: at + index * gap, length, loudness: 0.28 },
    { pitch: pitch + 19, at: at + index * gap, length: length / 3, loudness: 0.05 },
  ]);
}
