import { Play } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { useState } from 'react';
import { isBegun } from '#shared/puzzles/attempt.ts';
import { identify } from '#shared/puzzles/identity.ts';
import { kindOf, PUZZLE_GRADES, type PuzzleKind, sizesOf } from '#shared/puzzles/making/recipes.ts';
import type { Problem } from '#shared/result.ts';
import { clamp } from '#shared/values.ts';
import { ArrowGroup } from '../../../controls/ArrowGroup.tsx';
import { Button } from '../../../controls/Button.tsx';
import { Group, Segments, TextField } from '../../../controls/fields.tsx';
import { useServices, useSetting, useT } from '../../../services/hooks.ts';
import { useToday } from '../common/use-today.ts';
import { subtitleOf, titleOf } from '../common/words.ts';
import { usePuzzles, useRecords } from '../game/context.ts';

function CodeForm(): ReactNode {
  const puzzles = usePuzzles();
  const t = useT();
  const today = useToday();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem | null>(null);

  function open(event: FormEvent): void {
    event.preventDefault();
    setProblem(puzzles.open(text, today));
  }

  return (
    <form className="code-form" onSubmit={open}>
      <TextField
        label={t('puzzle.code')}
        isLabelHidden
        placeholder={t('puzzle.code')}
        value={text}
        error={problem ? t.problem(problem) : undefined}
        autoCapitalize="characters"
        spellCheck={false}
        dir={text ? 'ltr' : undefined}
        onChange={(typed) => {
          setText(typed);
          setProblem(null);
        }}
      />
      <Button type="submit">{t('puzzle.openCode')}</Button>
    </form>
  );
}

const FIRST_SHOWN = 20;

/** The endless puzzles that were left unsolved. The others have their places on the page. */
function Unfinished(): ReactNode {
  const puzzles = usePuzzles();
  const t = useT();
  const [{ attempts, others }, [shown, setShown]] = [useRecords(), useState(FIRST_SHOWN)];
  const begun = [...attempts, ...others.map(({ attempt }) => attempt)].filter(isBegun);
  const unfinished = [...new Set(begun.map(({ id }) => id))].flatMap((id) => {
    const puzzle = identify(id);
    return puzzle?.source === 'endless' ? [puzzle] : [];
  });
  return (
    unfinished.length > 0 && (
      <ArrowGroup className="stack" aria-label={t('puzzle.begun')}>
        {unfinished.slice(0, shown).map((puzzle) => (
          <Button key={puzzle.id} className="unfinished" onClick={() => puzzles.play(puzzle)}>
            <span className="clipped">
              {t('puzzle.goOnWith', { kind: subtitleOf(puzzle, t), code: titleOf(puzzle, t) })}
            </span>
          </Button>
        ))}
        {unfinished.length > shown && (
          <Button look="quiet" onClick={() => setShown(2 * shown)}>
            {t('puzzle.showMore')}
          </Button>
        )}
      </ArrowGroup>
    )
  );
}

export function Endless(): ReactNode {
  const { settings } = useServices();
  const puzzles = usePuzzles();
  const t = useT();
  const chosen = useSetting('puzzleKind');
  const sizes = sizesOf(chosen);
  const kind = { ...chosen, n: clamp(chosen.n, sizes[0], sizes[sizes.length - 1]) };
  const choose = (change: Partial<PuzzleKind>): void =>
    settings.change({ puzzleKind: kindOf({ ...kind, ...change }) });
  return (
    <section className="endless card" aria-labelledby="endless-title">
      <header>
        <div>
          <h2 id="endless-title">{t('puzzle.endless')}</h2>
          <p className="muted">{t(`puzzle.${kind.grade}About`)}</p>
        </div>
        <Button icon={Play} onClick={() => puzzles.playEndless(kind)}>
          {t('puzzle.new')}
        </Button>
      </header>
      <Group title={t('puzzle.clues')}>
        <Segments
          options={['plain', 'mixed'] as const}
          value={kind.isMixed ? 'mixed' : 'plain'}
          labelOf={(clues) => t(`puzzle.${clues}`)}
          onChange={(clues) => choose({ isMixed: clues === 'mixed' })}
        />
      </Group>
      <Group title={t('puzzle.grade')}>
        <Segments
          options={PUZZLE_GRADES}
          value={kind.grade}
          labelOf={(grade) => t(`puzzle.${grade}`)}
          onChange={(grade) => choose({ grade })}
        />
      </Group>
      <Group title={t('puzzle.size')}>
        <Segments
          options={sizes}
          value={kind.n}
          labelOf={(n) => t('puzzle.cube', { n })}
          onChange={(n) => choose({ n })}
        />
      </Group>
      <CodeForm />
      <Unfinished />
    </section>
  );
}
