import { randomBytes } from 'node:crypto';
import { NO_DATED_MARKS } from '#shared/minroob/position/marks.ts';
import type { Attempt } from '#shared/puzzles/attempt.ts';
import { type Backup, backupOf, formatBackup, parseBackup } from '#shared/store/backup.ts';
import { restoreBackup } from '#shared/store/restore.ts';
import { launch } from '#shared/testing/storage.ts';
import { range } from '#shared/values.ts';
import { median, ms, reportRatio } from './report.ts';

function medianTime(prepare: () => () => void): number {
  return median(
    range(5).map(() => {
      const [work, start] = [prepare(), performance.now()];
      work();
      return performance.now() - start;
    }),
  );
}

/** Each skin has half a megabyte. */
function restoring(count: number): number {
  const png = (): string => `iVBORw0KGg${randomBytes(370_000).toString('base64')}`;
  const skins = range(count).map((at) => ({ id: `${at}`, name: `${at}`, png: png() }));
  const text = formatBackup(backupOf(launch({ skins: { version: 1, skins } }).open));
  const bytes = Buffer.from(text.ok ? text.value : '');
  return medianTime(
    () => () => restoreBackup(launch({}).open, (parseBackup(bytes) as { value: Backup }).value),
  );
}

function storingCall(count: number): number {
  const attemptAt = (at: number, cell = 1): Attempt => ({
    id: `endless-${at}`,
    start: { n: 5, mines: range(15).map((mine) => 10 + mine), opened: range(20).map((open) => 50 + open) },
    calls: [{ cell, says: 'safe', opensRuledOut: true }],
    marks: NO_DATED_MARKS,
    cursor: 0,
    ms: 0,
    hints: 0,
    isRepeat: false,
    isOnTable: false,
  });
  return medianTime(() => {
    const { handlers } = launch({
      puzzle: { version: 1, attempts: range(count).map((at) => attemptAt(at)) },
    });
    handlers.readDocument('puzzle');
    const [before, after] = [1, 2].map((cell) => ({ attempts: [attemptAt(0, cell)] }));
    return () => handlers.editDocument({ name: 'puzzle', before, after });
  });
}

/** The disk is left out. */
export function benchStoredData(): void {
  reportRatio('Restoring 200 skins, 99 MB, against 20', restoring(200), restoring(20), ms, 10);
  reportRatio('A call among 10,000 puzzles, against 1,000', storingCall(10_000), storingCall(1000), ms, 10);
}
