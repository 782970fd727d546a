import { currentSettings } from './settings.ts';

/** One note. Times are in seconds and pitches are MIDI numbers: 69 is the A of 440 Hz, and 12 an octave. */
export interface Note {
  readonly pitch: number;
  readonly at?: number;
  readonly length: number;
  readonly loudness: number;
  readonly wave?: OscillatorType;
  /** The pitch that it slides to. */
  readonly slideTo?: number;
  readonly attack?: number;
}

let context: AudioContext | null = null;
let sounding = 0;

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** Made on first use, since browsers allow sound only after a touch or a key. */
export function audioContext(): AudioContext {
  context ??= new AudioContext();
  return context;
}

/** The slider's position as a gain: the ear hears ratios. */
export function masterGain(): number {
  return currentSettings().volume ** 2;
}

export function playNote(note: Note, output: AudioNode, from: number): OscillatorNode {
  const audio = audioContext();
  const start = from + (note.at ?? 0);
  const end = start + note.length;
  const tone = new OscillatorNode(audio, { type: note.wave ?? 'sine', frequency: hertz(note.pitch) });
  const envelope = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(hertz(note.pitch), start);
  if (note.slideTo) tone.frequency.exponentialRampToValueAtTime(hertz(note.slideTo), end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.loudness, start + (note.attack ?? 0.005));
  envelope.gain.exponentialRampToValueAtTime(0.0005, end);
  tone.connect(envelope).connect(output);
  tone.start(start);
  tone.stop(end);
  if (sounding++ === 0) void audio.resume();
  tone.onended = (): void => {
    envelope.disconnect();
    // A running context keeps the sound card and a thread busy even in silence.
    if (--sounding === 0) void audio.suspend();
  };
  return tone;
}

/** More than this at once is only noise, as when a key is held to step through a game. */
const MOST_NOTES = 48;

export function playSound(notes: readonly Note[]): void {
  if (currentSettings().isMuted || masterGain() === 0 || sounding > MOST_NOTES) return;
  const audio = audioContext();
  for (const note of notes)
    playNote({ ...note, loudness: note.loudness * masterGain() }, audio.destination, audio.currentTime);
}

/** A soft bell: each pitch with a faint overtone, `gap` seconds apart. */
export function chime(pitches: readonly number[], gap: number, length: number, at = 0): Note[] {
  return pitches.flatMap((pitch, index) => [
    { pitch, at: at + index * gap, length, loudness: 0.28 },
    { pitch: pitch + 19, at: at + index * gap, length: length / 3, loudness: 0.05 },
  ]);
}
