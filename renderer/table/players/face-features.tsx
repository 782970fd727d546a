// Each level's eyes are its way of seeing. They are drawn on a face that runs from 7 to 55 across, and 16 to 61 down.
import type { ReactNode } from 'react';
import type { Level } from '#shared/minroob/match/levels.ts';

export type Mood = 'calm' | 'thinking' | 'glad' | 'worried' | 'sad';

export const INK = '#232338';

export const SKINS: Readonly<Record<Level, string>> = {
  easy: '#a5db78',
  casual: '#63d0c4',
  keen: '#ffd34e',
  medium: '#ffa3b1',
  sharp: '#f4705c',
  hard: '#9aa9c2',
  expert: '#a583f2',
};

/** Where the pupils are, as shares of an eye's radius. */
const GAZES: Readonly<Record<Mood, readonly [number, number]>> = {
  calm: [0, 0.05],
  thinking: [-0.35, -0.35],
  glad: [0, 0],
  worried: [-0.35, 0.1],
  sad: [0, 0.4],
};

interface EyeProps {
  readonly x: number;
  readonly y: number;
  readonly r: number;
  readonly mood: Mood;
  /** The colour of a lid that half closes it. */
  readonly lid?: string;
}

function Eye({ x, y, r, mood, lid }: EyeProps): ReactNode {
  if (mood === 'glad')
    return (
      <path
        d={`M${x - 0.75 * r} ${y + 0.3 * r}q${0.75 * r} ${-1.3 * r} ${1.5 * r} 0`}
        fill="none"
        stroke={INK}
        strokeWidth="2.8"
      />
    );
  const [across, down] = GAZES[mood];
  const [cx, cy] = [x + across * r, y + (lid ? Math.max(down, 0.3) : down) * r];
  const pupil = (mood === 'worried' ? 0.38 : 0.55) * r;
  return (
    <>
      <circle cx={x} cy={y} r={r} fill="#fff" />
      <circle cx={cx} cy={cy} r={pupil} fill={INK} />
      <circle cx={cx - 0.35 * pupil} cy={cy - 0.35 * pupil} r={0.32 * pupil} fill="#fff" />
      {lid && mood !== 'worried' && (
        <path d={`M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0z`} fill={lid} stroke={lid} />
      )}
    </>
  );
}

const pair = (eye: Omit<EyeProps, 'x'>): ReactNode => [21, 41].map((x) => <Eye key={x} x={x} {...eye} />);

/** The heights of the lights in Hard's visor. */
const LIGHTS: Readonly<Record<Mood, readonly number[]>> = {
  calm: [3, 7, 7, 3, 7, 7, 3],
  thinking: [8, 3, 6, 9, 2, 7, 4],
  glad: [4, 8, 9, 9, 9, 8, 4],
  worried: [2, 9, 2, 2, 2, 9, 2],
  sad: [1, 2, 1, 1, 1, 2, 1],
};

export const FEATURES: Readonly<Record<Level, (mood: Mood) => ReactNode>> = {
  // Half asleep: it only glances.
  easy: (mood) => (
    <>
      <path d="M33 15V9" stroke="#3f8f3a" strokeWidth="2.4" />
      <path d="M33 10q-9 1-10-7 9-1 10 7zq1-8 11-7-1 8-11 7z" fill="#57b24a" />
      {pair({ y: 35, r: 6.5, mood, lid: '#6fb04c' })}
      <path d="M12 45h3M47 45h3" stroke="#f58f86" strokeWidth="4" />
    </>
  ),
  // Its cap has slipped over one eye, so it misses the next layer.
  casual: (mood) => (
    <>
      {pair({ y: 37, r: 6.2, mood })}
      <path d="M6 24Q7 5 33 6q26 2 27 29z" fill="#e8505b" />
      <path d="M5 23l55 10q5 7-3 8.5Q30 40 5 26z" fill="#b52f45" />
      <path d="M17 13q6-4 14-4" fill="none" stroke="#fff" strokeOpacity="0.5" strokeWidth="2.4" />
    </>
  ),
  // One wide eye, for the 1s alone.
  keen: (mood) => (
    <>
      <path d="M27 6l5-3v11" fill="none" stroke="#c2820a" strokeWidth="3.6" />
      <circle cx="31" cy="32.5" r="12" fill="#d99a12" opacity="0.5" />
      <Eye x={31} y={32.5} r={10.5} mood={mood} />
    </>
  ),
  // A reading glass, on one number at a time.
  medium: (mood) => (
    <>
      <Eye x={18} y={35} r={4.2} mood={mood} />
      <circle cx="38" cy="33" r="10.5" fill="#e3f5ff" />
      <Eye x={38} y={33} r={7.8} mood={mood} />
      <path d="M46 42l9 13" stroke="#6b4423" strokeWidth="5" />
      <circle cx="38" cy="33" r="10.5" fill="none" stroke="#6b4423" strokeWidth="3" />
    </>
  ),
  // Two lenses, for two numbers together.
  sharp: (mood) => (
    <>
      <path d="M9 21 11 3l14 12zM53 21 52 3 38 15z" fill={SKINS.sharp} />
      <path d="M13 15l1-6 5 5zM50 15V9l-5 5z" fill="#7d2a24" />
      <path d="M9 27l19 4q1 11-9 11T9 27zM53 27l-19 4q-1 11 9 11t10-15z" fill="#fff" />
      {pair({ y: 35, r: 5.2, mood })}
      <path
        d="M9 27l19 4q1 11-9 11T9 27zM53 27l-19 4q-1 11 9 11t10-15zM28 32h6"
        fill="none"
        stroke={INK}
        strokeWidth="2.6"
      />
    </>
  ),
  // A visor that takes in all the numbers at once.
  hard: (mood) => (
    <>
      <path d="M33 13V6" stroke="#5b6880" strokeWidth="2.6" />
      <circle cx="33" cy="5" r="3.6" fill={mood === 'sad' ? '#5b6880' : '#ff5d5d'} />
      <rect x="2.5" y="29" width="6" height="13" rx="2.5" fill="#5b6880" />
      <rect x="10" y="25" width="42" height="17" rx="7" fill={INK} />
      <path
        d={LIGHTS[mood].map((height, at) => `M${16.6 + 4.8 * at} ${33.5 - height / 2}v${height}`).join('')}
        stroke={mood === 'sad' || mood === 'worried' ? '#ff8d85' : '#6ff5d8'}
        strokeWidth="3"
      />
    </>
  ),
  // A third eye, which looks ahead.
  expert: (mood) => (
    <>
      <path d="M16 17 13 4l11 6 8-9 8 9 11-6-3 13z" fill="#ffcf3f" stroke="#c2820a" strokeWidth="1.5" />
      <path d="M22 26q9-9 18 0-9 9-18 0z" fill="#fff3b8" stroke="#5a36b0" strokeWidth="1.5" />
      {mood !== 'sad' && <circle cx="31" cy="26" r={mood === 'thinking' ? 4 : 2.8} fill="#5a36b0" />}
      {pair({ y: 39, r: 5.5, mood, lid: '#7652cf' })}
    </>
  ),
};
