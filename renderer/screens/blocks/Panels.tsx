import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { Kind } from '#shared/blocks/pieces.ts';
import type { Clear } from '#shared/blocks/scoring.ts';
import { SPRINT_LINES } from '#shared/blocks/state.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { range } from '#shared/values.ts';
import { classNames } from '../../controls/class-names.ts';
import { Key } from '../../controls/Key.tsx';
import { useKeyName, useScores, useSetting, useT } from '../../services/hooks.ts';
import { pieceSprites } from '../../skin/drawing/sprites.ts';
import { useAtlasCanvas } from '../../skin/use-atlas-canvas.ts';
import { usePaint } from '../../skin/use-paint.ts';
import { useBlocks, useBlocksSession, useShownMode } from './blocks-context.ts';
import { resultText } from './Results.tsx';

const PREVIEW = { columns: 4, rows: 2 };
const KEYS_SHOWN = ['left', 'right', 'cw', 'soft-drop', 'hard-drop', 'hold', 'restart', 'menu'] as const;

const Preview = memo(function Preview({ kind }: { kind: Kind | null }): ReactNode {
  const canvas = useAtlasCanvas(
    usePaint(),
    PREVIEW.columns,
    (element, atlas) => {
      element.width = PREVIEW.columns * atlas.size;
      element.height = PREVIEW.rows * atlas.size;
      if (!kind) return;
      const [left, top] = ({ I: [0, -0.5], O: [1, 0] } as Partial<Record<Kind, number[]>>)[kind] ?? [0.5, 0];
      for (const { image, x, y } of pieceSprites(atlas, { kind, facing: 0, x: left, y: top })) {
        element.getContext('2d')?.drawImage(image, Math.floor(x * atlas.size), Math.floor(y * atlas.size));
      }
    },
    kind,
  );
  return <canvas ref={canvas} className="preview" data-kind={kind} />;
});

export function HoldPanel(): ReactNode {
  const t = useT();
  const held = useBlocks((blocks) => blocks.held);
  const canHold = useBlocks((blocks) => blocks.canHold);
  return (
    <section className={classNames('blocks-card card hold', !canHold && 'spent-hold')}>
      <h2 className="caption">{t('blocks.hold')}</h2>
      <Preview kind={held} />
      <span className="unseen">{held}</span>
    </section>
  );
}

export function NextPanel(): ReactNode {
  const t = useT();
  const queue = useBlocks((blocks) => blocks.queue);
  const count = useSetting('blocksPreviews');
  return (
    <section className="blocks-card card next">
      <h2 className="caption">{t('blocks.next')}</h2>
      {range(count).map((place) => (
        <Preview key={place} kind={queue[place] ?? null} />
      ))}
      <span className="unseen">{queue.slice(0, count).join(' ')}</span>
    </section>
  );
}

function Stopwatch(): ReactNode {
  const session = useBlocksSession();
  const t = useT();
  const element = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let shownTenths = -1;
    const show = (time = 0): void => {
      if (!element.current || Math.floor(time / 100) === shownTenths) return;
      shownTenths = Math.floor(time / 100);
      element.current.textContent = t.stopwatch(time).slice(0, -1);
    };
    const showNow = (): void => show(session.state.phase === 'title' ? 0 : session.game?.time);
    showNow();
    return session.steps.on(showNow);
  }, [t, session]);
  return <span ref={element} />;
}

function Figure({
  name,
  children,
}: {
  name: 'score' | 'lines' | 'level' | 'best' | 'time';
  children: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <div data-figure={name}>
      <dt className="caption">{t(`blocks.${name}`)}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Figures(): ReactNode {
  const t = useT();
  const { phase, score, lines, level } = useBlocks((view) => view);
  const [mode, startLevel] = [useShownMode(), useSetting('blocksLevel')];
  const best = useScores().blocksResults[mode].at(0)?.result ?? null;
  const isSprint = mode === 'sprint';
  return (
    <dl className="blocks-card card figures">
      {isSprint && (
        <Figure name="time">
          <Stopwatch />
        </Figure>
      )}
      <Figure name="score">{t.number(score)}</Figure>
      <Figure name="lines">
        {isSprint ? t('history.count', { ply: lines, total: SPRINT_LINES }) : t.number(lines)}
      </Figure>
      <Figure name="level">{t.number(phase === 'title' ? startLevel : level)}</Figure>
      <Figure name="best">{resultText(mode, isSprint ? best : Math.max(best ?? 0, score), t)}</Figure>
    </dl>
  );
}

export function KeyHints(): ReactNode {
  const t = useT();
  const [keys, keyName] = [useSetting('blocksKeys'), useKeyName()];
  return (
    <dl className="key-hints muted">
      {KEYS_SHOWN.filter((action) => keys[action].length > 0).map((action) => (
        <div key={action}>
          <dt>{t(`action.${action}`)}</dt>
          <dd>
            <Key>{keyName(keys[action][0])}</Key>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function namesOf({ lines, spin, isBackToBack, combo, isPerfect }: Clear, t: Translator): string[] {
  const names = [
    isPerfect && t('blocks.perfect'),
    isBackToBack && t('blocks.backToBack'),
    spin !== 'none' && t(`blocks.${spin}Spin`, { count: lines }),
    lines === 4 && t('blocks.fourLines'),
    combo > 0 && t('blocks.combo', { combo }),
  ];
  return names.filter((name) => name !== false);
}

/** Names a special clear, and fades. */
export function Callout(): ReactNode {
  const session = useBlocksSession();
  const t = useT();
  const callout = useBlocks((blocks) => blocks.callout);
  useEffect(() => {
    const timer = callout && setTimeout(() => session.set({ callout: null }), 1600);
    return () => clearTimeout(timer ?? undefined);
  }, [callout, session]);
  return (
    <div className="callout" aria-live="polite">
      {callout && namesOf(callout.clear, t).map((name) => <p key={`${callout.time} ${name}`}>{name}</p>)}
    </div>
  );
}
