import { MAX_SCRIPT_CHARACTERS } from '#shared/minroob/files/limits.ts';
import { readGame } from '#shared/minroob/files/read-game.ts';
import { formatSave, saveOf } from '#shared/minroob/files/save.ts';
import { matchAround } from '#shared/minroob/match.ts';
import { gameWith } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { median, ms, report, reportRatio } from './report.ts';

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function roundTrip(moves: number): number {
  const match = matchAround({ ...gameWith(20, range(8000).slice(1)), moves: range(moves), ply: moves });
  return median(range(15).map(() => timed(() => readGame(Buffer.from(formatSave(saveOf(match, 0)))))));
}

export function benchFiles(): void {
  reportRatio('Save and load 8,000 moves, against 2,000', roundTrip(8000), roundTrip(2000), ms, 4);
  const hostile = [
    '['.repeat(1e7),
    `[${'{},'.repeat(3e6)}1]`,
    `[${'1,'.repeat(49e4)}]`,
    `[${' '.repeat(1e7)}x]`,
    `[${'1 ,\n'.repeat(MAX_SCRIPT_CHARACTERS / 2 - 1)}]`,
    `[${'{ a : 1 } ,\n'.repeat(MAX_SCRIPT_CHARACTERS / 6 - 1)}]`,
    `{"a":"${'x'.repeat(1e7)}"}`,
  ];
  const slowest = Math.max(
    ...hostile.map((text) => Buffer.from(text)).map((bytes) => timed(() => readGame(bytes))),
  );
  report({
    measure: 'Refusing a file of up to 10 MB, slowest',
    result: ms(slowest),
    baseline: '',
    target: { text: 'within 1 s', isMet: slowest < 1000 },
  });
}
