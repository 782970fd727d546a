import { MAX_SCRIPT_CHARACTERS } from '#shared/minroob/files/limits.ts';
import { readGame } from '#shared/minroob/files/read-game.ts';
import { gameWith, saveText } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { median, ms, report, reportRatio } from './report.ts';

async function timed(bytes: () => Uint8Array): Promise<number> {
  const start = performance.now();
  await readGame(bytes());
  return performance.now() - start;
}

async function roundTrip(moves: number): Promise<number> {
  const game = { ...gameWith(20, range(8000).slice(1)), moves: range(moves) };
  const times: number[] = [];
  for (const _ of range(15)) times.push(await timed(() => Buffer.from(saveText(game))));
  return median(times);
}

export async function benchFiles(): Promise<void> {
  reportRatio(
    'Save and load 8,000 moves, against 2,000',
    await roundTrip(8000),
    await roundTrip(2000),
    ms,
    4,
  );
  const hostile = [
    '['.repeat(1e7),
    '['.repeat(5e6) + ']'.repeat(5e6),
    `[${'{},'.repeat(3e6)}1]`,
    `[${'1,'.repeat(49e4)}]`,
    `[${' '.repeat(1e7)}x]`,
    '\n'.repeat(1e7),
    '@'.repeat(1e7),
    '/['.repeat(5e6),
    '```\n'.repeat(2e6),
    `[${'1 ,\n'.repeat(MAX_SCRIPT_CHARACTERS / 2 - 1)}]`,
    `[${'{ a : 1 } ,\n'.repeat(MAX_SCRIPT_CHARACTERS / 6 - 1)}]`,
    `{"a":"${'x'.repeat(1e7)}"}`,
    `{a:"${'x'.repeat(1e7)}"}`,
  ];
  let slowest = 0;
  for (const bytes of hostile.map((text) => Buffer.from(text)))
    slowest = Math.max(slowest, await timed(() => bytes));
  report({
    measure: 'Refusing a file of up to 10 MB, slowest',
    result: ms(slowest),
    baseline: '',
    target: { text: 'within 1 s', isMet: slowest < 1000 },
  });
}
