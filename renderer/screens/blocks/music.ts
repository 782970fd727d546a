import type { Synth, Tone } from '../../services/synth.ts';

const BEAT = 60 / 66;
const BEATS_PER_BAR = 4;
const SCHEDULE_AHEAD = 0.5;

/** Eight bars: a chord from its bass up, and a tune in half beats, where 0 is a rest. */
const BARS = [
  { chord: [48, 55, 64, 71], tune: [76, 0, 0, 79, 0, 0, 74, 0] },
  { chord: [45, 52, 60, 67], tune: [72, 0, 0, 0, 0, 0, 69, 72] },
  { chord: [41, 48, 57, 64], tune: [76, 0, 72, 0, 69, 0, 0, 0] },
  { chord: [43, 50, 59, 64], tune: [67, 0, 0, 69, 74, 0, 0, 0] },
  { chord: [40, 52, 59, 62], tune: [79, 0, 0, 76, 0, 0, 81, 0] },
  { chord: [45, 52, 60, 64], tune: [79, 0, 76, 0, 72, 0, 0, 0] },
  { chord: [50, 57, 60, 65], tune: [74, 0, 0, 76, 0, 0, 69, 0] },
  { chord: [43, 50, 60, 62], tune: [74, 0, 0, 0, 0, 0, 0, 0] },
];

function tonesOf(bar: number): Tone[] {
  const { chord, tune } = BARS[bar % BARS.length];
  const pad = chord.map(
    (pitch, voice): Tone => ({
      pitch,
      at: voice * 0.5 * BEAT,
      length: 7 * BEAT,
      loudness: 0.085,
      attack: 0.25,
      wave: voice === 0 ? 'triangle' : 'sine',
    }),
  );
  // Every third time round the tune rests, so that the loop does not wear.
  if (Math.floor(bar / BARS.length) % 3 === 2) return pad;
  const melody = tune.flatMap((pitch, half) =>
    pitch ? [{ pitch, at: 0.5 * half * BEAT, length: 3 * BEAT, loudness: 0.07, attack: 0.02 }] : [],
  );
  return [...pad, ...melody];
}

/** Goes on from `place`, and keeps that up to date. Returns a function that stops it. */
export function playMusic(synth: Synth, place: { bar: number }): () => void {
  const audio = synth.context;
  const output = new GainNode(audio, { gain: synth.gain });
  output.connect(audio.destination);
  const sources = new Set<AudioScheduledSourceNode>();
  let barStart = audio.currentTime + 0.1;
  function schedule(): void {
    if (barStart > audio.currentTime + SCHEDULE_AHEAD) return;
    barStart = Math.max(barStart, audio.currentTime);
    for (const tone of tonesOf(place.bar++)) {
      const source = synth.playTone(tone, output, barStart);
      sources.add(source);
      source.addEventListener('ended', () => sources.delete(source));
    }
    barStart += BEATS_PER_BAR * BEAT;
  }
  const timer = setInterval(schedule, 200);
  schedule();
  return () => {
    clearInterval(timer);
    output.gain.setTargetAtTime(0, audio.currentTime, 0.015);
    for (const source of sources) source.stop(audio.currentTime + 0.1);
  };
}
