import type { ReactNode } from 'react';
import { type BlocksState, CLEAR_KINDS, MODES, type Mode, SPRINT_LINES } from '#shared/blocks/state.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { useScores, useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import './results.css';

export function resultText(mode: Mode, result: number | null, t: Translator): string {
  if (result === null) return '–';
  return mode === 'sprint' ? t.stopwatch(result) : t.number(result);
}

/** How a game that has ended went. */
export function HowItWent({ game }: { game: BlocksState }): ReactNode {
  const t = useT();
  const { mode, ending, time, score, lines, tally, seed } = game;
  const place = useScores().blocksResults[mode].findIndex(({ id }) => id === seed) + 1;
  const isLostSprint = mode === 'sprint' && ending !== 'finished';
  const rate = new Intl.NumberFormat(t.locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const facts = [
    [t('blocks.time'), t.stopwatch(time)],
    [t('blocks.lines'), t.number(lines)],
    ...(tally ? [[t('blocks.piecesPerSecond'), rate.format((1000 * tally.pieces) / Math.max(time, 1))]] : []),
    ...CLEAR_KINDS.flatMap((kind) => (tally?.[kind] ? [[t(`clears.${kind}`), t.number(tally[kind])]] : [])),
  ];
  return (
    <>
      <div role="alert">
        <h2>{t(ending === 'finished' ? 'blocks.finished' : 'blocks.gameOver')}</h2>
        <p className="final-result">
          {isLostSprint
            ? t('blocks.linesOf', { lines, total: SPRINT_LINES })
            : resultText(mode, mode === 'sprint' ? time : score, t)}
        </p>
        {place > 0 && (
          <p className="new-best">{place === 1 ? t('blocks.newBest') : t('blocks.place', { place })}</p>
        )}
      </div>
      <dl className="game-facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function BestResultsDialog({ onClose }: DialogProps): ReactNode {
  const [t, scores] = [useT(), useScores()];
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium' });
  return (
    <Dialog title={t('blocks.bestResults')} className="best-results" onClose={onClose}>
      <DialogBody isText>
        {MODES.map((mode) => (
          <section key={mode}>
            <h3>{t(`blocks.${mode}`)}</h3>
            {scores.blocksResults[mode].length === 0 && <p className="muted">{t('blocks.noResults')}</p>}
            <ol>
              {scores.blocksResults[mode].map(({ id, result, at }, place) => (
                <li key={id}>
                  <span className="muted">{t.number(place + 1)}</span>
                  <b>{resultText(mode, result, t)}</b>
                  <span className="muted">{at === null ? t('blocks.undated') : dates.format(at)}</span>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </DialogBody>
    </Dialog>
  );
}
