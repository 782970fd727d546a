import { memo, type ReactNode } from 'react';
import type { Level } from '#shared/minroob/match/levels.ts';
import { FEATURES, INK, type Mood, SKINS } from './face-features.tsx';
import './level-face.css';

const MOUTHS: Readonly<Record<Mood, ReactNode>> = {
  calm: <path d="M26 49q5 3.5 10 0" />,
  thinking: <path d="M28 50.5l7-1.2" />,
  glad: <path d="M23.5 47h15q-1 8-7.5 8t-7.5-8z" fill={INK} />,
  worried: <path d="M24.5 51q2.2-2.6 4.4 0t4.3 0 4.3 0" />,
  sad: <path d="M25.5 52.5q5.5-5.5 11 0" />,
};

/** A level of the computer, as a little block with a face. What stands beside it gives its name. */
export const LevelFace = memo(function LevelFace({
  level,
  mood = 'calm',
}: {
  level: Level;
  mood?: Mood;
}): ReactNode {
  const skin = SKINS[level];
  return (
    <svg
      className="level-face"
      data-mood={mood}
      viewBox="0 0 64 64"
      aria-hidden
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path
        d="M7 24q0-5 4-8l4-3.5q2-1.5 5-1.5h32q8 0 8 8v29q0 4-3 7l-3 3q-3 3-7 3H16q-9 0-9-9z"
        fill={skin}
      />
      <path d="M10 17l5-4.5q2-1.5 5-1.5h32q4 0 6 2.5L52 21z" fill="#fff" opacity="0.42" />
      <path d="M58 13.5q2 2 2 5.5v29q0 4-3 7l-3 3q-2 2-5 2.8V21z" opacity="0.28" />
      <rect x="7" y="16" width="48" height="45" rx="9" fill={skin} />
      <path d="M7 50q0 11 9 11h30q9 0 9-11 -2 7-9 7H16q-7 0-9-7z" opacity="0.13" />
      <g fill="none" stroke={INK} strokeWidth="2.4">
        {MOUTHS[mood]}
      </g>
      {FEATURES[level](mood)}
      {mood === 'sad' && <path d="M46 43q4 5.5 0 7.5-4-2 0-7.5z" fill="#bfe6ff" stroke="#3d8fd6" />}
    </svg>
  );
});
