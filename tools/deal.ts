// Prints the starts that New Game deals, as position files.
import { parseArgs } from 'node:util';
import { en } from '#shared/catalogs/en.ts';
import { createTranslator } from '#shared/messages/translator.ts';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { formatPositionOf } from '#shared/minroob/files/position-file.ts';
import {
  DEFAULT_SETUP,
  MAX_SEED_LENGTH,
  parseMineCount,
  parseSize,
  type Setup,
} from '#shared/minroob/match/setup.ts';
import { STARTS } from '#shared/minroob/rules/modes.ts';
import type { Result } from '#shared/result.ts';
import { parseText } from '#shared/text.ts';

const USAGE = `Usage: npm run -s deal -- --n 5 --mines 15 --start ${STARTS.join('|')} --seed TEXT [--count 1]`;
const t = createTranslator(en, 'en');

function checked<T>(flag: string, result: Result<T>): T {
  if (!result.ok) throw new Error(`--${flag}: ${t.problem(result.problem)}`);
  return result.value;
}

function readOptions(): { setup: Setup; count: number } {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { n: text, mines: text, start: text, seed: text, count: text } });
  const { start: word = 'open', count = '1' } = values;
  const n = checked('n', parseSize(values.n ?? `${DEFAULT_SETUP.n}`));
  const mines = checked('mines', parseMineCount(values.mines ?? `${DEFAULT_SETUP.mines}`, n));
  const seed = checked('seed', parseText(values.seed ?? '', MAX_SEED_LENGTH));
  const start = STARTS.find((each) => each === word.toLowerCase());
  if (!start) throw new Error(`--start: "${word}" is neither open nor blank.`);
  if (seed === '') throw new Error('--seed: Give a seed.');
  if (!/^[1-9]\d*$/.test(count)) throw new Error(`--count: "${count}" is not a whole number above 0.`);
  return { setup: { ...DEFAULT_SETUP, n, mines, start, seed }, count: Number(count) };
}

// A reader that has seen enough, like `head`, closes the pipe.
process.stdout.on('error', () => process.exit());

try {
  const { setup, count } = readOptions();
  let hasWarned = false;
  for (let at = 1; at <= count; at++) {
    const save = dealGame({ ...setup, seed: at === 1 ? setup.seed : `${setup.seed} #${at}` }, '');
    if (setup.start === 'open' && save.start.opened.length === 0 && !hasWarned) {
      console.error(t('notice.startsBlank'));
      hasWarned = true;
    }
    await new Promise((resolve) => process.stdout.write(formatPositionOf(save), resolve));
  }
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
