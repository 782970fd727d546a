import { ArrowRight, LayoutGrid, PencilLine } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Skill } from '#shared/minroob/match/verdict.ts';
import { minesLeft } from '#shared/minroob/position/types.ts';
import {
  type Answer,
  answersIn,
  LEVEL_COUNT,
  levelAfter,
  ROUND_LENGTH,
  roundOf,
  unsolvedMistakes,
} from '#shared/practice/rounds.ts';
import { Button } from '../../../controls/Button.tsx';
import { useWholeState } from '../../../controls/use-observed.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { Screen } from '../../../frame/Screen.tsx';
import { useT } from '../../../services/hooks.ts';
import type { Highlight } from '../../../table/board/overlays.ts';
import { rings } from '../../../table/display/highlights.ts';
import { Dock } from '../../../table/dock/Dock.tsx';
import { DockLine, type DockNeeds } from '../../../table/dock/DockLine.tsx';
import { LiveTable } from '../../../table/effects/LiveTable.tsx';
import { PlayArea } from '../../../table/PlayArea.tsx';
import { usePractice } from './context.ts';
import { Pips } from './Pips.tsx';
import type { Trial } from './practice.ts';
import '../play/play.css';

function TrialDock({
  trial: { exercise, setting, picked, marking },
  needs,
}: {
  trial: Trial;
  needs: DockNeeds;
}): ReactNode {
  const [t, practice] = [useT(), usePractice()];
  const look = setting.lit.length > 0 ? t('hint.look', { count: setting.lit.length }) : '';
  const task = `${t('played' in exercise ? 'practice.ownTask' : `practice.${exercise.skill}Task`)} ${look}`;
  const tools = marking ? (
    <>
      <Button onClick={() => practice.showReason()}>{t('command.why')}</Button>
      <Button look="primary" onClick={() => practice.goOn()}>
        {t('command.next-position')}
      </Button>
    </>
  ) : (
    <CommandButton id="note" icon={PencilLine} />
  );
  return (
    <Dock tools={tools}>
      <DockLine {...needs}>
        <p role="status">
          <b>
            {marking
              ? t(marking.isRight ? 'practice.right' : 'practice.wrong')
              : picked === undefined
                ? task
                : t('game.thinking')}
          </b>
        </p>
      </DockLine>
    </Dock>
  );
}

function RoundEnd({ skill, answers }: { skill: Skill; answers: readonly Answer[] }): ReactNode {
  const [t, practice] = [useT(), usePractice()];
  const round = answers.slice(-ROUND_LENGTH);
  const [before, level] = [answers.slice(0, -ROUND_LENGTH), answers].map(levelAfter);
  const waiting = unsolvedMistakes(practice.record.state).filter((each) => each.skill === skill).length;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), []);
  return (
    <section ref={card} className="puzzle-cover round-end card" tabIndex={-1} aria-labelledby="round-title">
      <h2 id="round-title">
        {t('practice.rightOf', { right: round.filter(({ isRight }) => isRight).length, total: round.length })}
      </h2>
      <div className="stack">
        <Pips round={round} />
        <p>
          {level > before && <b>{t('practice.levelUp', { level: level + 1, total: LEVEL_COUNT })} </b>}
          {t(`practice.${skill}Moral`)} {waiting > 0 && t('practice.waiting', { count: waiting })}
        </p>
      </div>
      <div className="row">
        <Button look="primary" icon={ArrowRight} className="forward" onClick={() => practice.goOn()}>
          {t('practice.again')}
        </Button>
        <Button onClick={() => practice.leave()}>{t('command.all-puzzles')}</Button>
      </div>
    </section>
  );
}

function Status({
  skill,
  round,
  level,
  trial,
}: {
  skill: Skill;
  round: readonly Answer[];
  level: number;
  trial: Trial | null;
}): ReactNode {
  const t = useT();
  const scene = trial?.table.scene;
  return (
    <div className="puzzle-status practice-status">
      <h2>
        <span className="clipped">{t(`practice.${skill}`)}</span>
        <small className="clipped">
          {t('practice.level', { level: level + 1 })}
          {scene &&
            ` · ${t('practice.standing', { own: scene.scores[0], theirs: scene.scores[1], left: minesLeft(scene) })}`}
        </small>
      </h2>
      <Pips round={round} />
    </div>
  );
}

/** One position, one move, then the reason. */
export function PracticePlay({ skill }: { skill: Skill }): ReactNode {
  const [t, practice] = [useT(), usePractice()];
  const { trial, isRoundOver } = useWholeState(practice);
  const answers = answersIn(useWholeState(practice.record), skill);
  const isFull = practice.canGoOn && roundOf(answers).length === 0;
  const screen = (
    <Screen
      title={t('practice.name')}
      headline={
        <Status
          round={isFull ? answers.slice(-ROUND_LENGTH) : roundOf(answers)}
          level={levelAfter(trial?.marking ? answers.slice(0, -1) : answers)}
          {...{ skill, trial }}
        />
      }
      isInPlay
      actions={<CommandButton id="all-puzzles" icon={LayoutGrid} isNamed />}
    >
      {trial ? (
        <PlayArea
          annotations={{
            odds: trial.setting.odds,
            highlights: [
              ...rings('move', [trial.setting.dashed ?? undefined]),
              ...rings('advice', [trial.picked]),
              ...trial.setting.lit.map((target): Highlight => ({ target, kind: 'tag', variant: 'lit' })),
            ],
          }}
          renderDock={(needs) => <TrialDock trial={trial} needs={needs} />}
        />
      ) : isRoundOver ? (
        <RoundEnd skill={skill} answers={answers} />
      ) : (
        <p className="making" role="status">
          {t('practice.finding')}
        </p>
      )}
    </Screen>
  );
  return trial ? (
    <LiveTable table={trial.table} isPlain>
      {screen}
    </LiveTable>
  ) : (
    screen
  );
}
