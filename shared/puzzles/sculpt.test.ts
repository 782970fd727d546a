import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { placeOf } from '../minroob/geometry/shape.ts';
import { conclusionOf, proofOf } from '../minroob/proofs/proof.ts';
import { sceneAt } from '../minroob/rules/line.ts';
import { range } from '../values.ts';
import { callsOf, puzzleReferee } from './calls.ts';
import { parseFigure } from './figure-file.ts';
import released from './fixtures/sculptures.json' with { type: 'json' };
import { hardStepsOf } from './grading.ts';
import { SCULPTURE_PUZZLES } from './identity.ts';
import { PUZZLE_GRADES } from './recipes.ts';
import { CLUE_KINDS, sculpt } from './sculpt.ts';
import { PACKS, SCULPTURES } from './sculptures.ts';

const digestOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** Plays through the real referee by proofs alone, and returns the calls that were wrong or guessed. */
function slipsIn(start) {
  const referee = puzzleReferee(start);
  const slips = [];
  for (let ply = 0; ; ply++) {
    const scene = sceneAt(referee.line, ply);
    if (scene.outcome !== null) return slips;
    const { cell, isMine } = conclusionOf(proofOf(scene, () => true));
    const [call] = callsOf(start, scene, [cell], { says: isMine ? 'mine' : 'safe', opensRuledOut: true });
    if (referee.answer({ player: 1, cell, ply, call }).isWrong || call.isGuess) slips.push(call);
  }
}

function expectGrade(start, grade) {
  const easier = PUZZLE_GRADES[PUZZLE_GRADES.indexOf(grade) - 1];
  expect(hardStepsOf(start, grade)).not.toBeNull();
  if (easier) expect(hardStepsOf(start, easier)).toBeNull();
}

it.each(SCULPTURE_PUZZLES)(
  '$name has its grade, needs no guess, and is as it was released',
  ({ id, start, grade }) => {
    expectGrade(start, grade);
    expect(slipsIn(start)).toEqual([]);
    expect(digestOf(start)).toBe(released.sculptures[id]);
  },
);

it('has forty, half of them with four hard steps, and none that is its own mirror image', () => {
  expect(SCULPTURES.length).toBeGreaterThanOrEqual(40);
  expect(
    SCULPTURES.filter(({ start, grade }) => hardStepsOf(start, grade).length >= 4).length,
  ).toBeGreaterThanOrEqual(20);
  const isMirrored = ({ start: { shape, mines } }) =>
    ['layer', 'row', 'column'].some((axis) => {
      const places = mines.map((cell) => placeOf(shape, cell));
      const keys = new Set(places.map((place) => JSON.stringify(place)));
      return places.every((place) =>
        keys.has(JSON.stringify({ ...place, [axis]: shape[`${axis}s`] - 1 - place[axis] })),
      );
    });
  expect(SCULPTURES.filter(isMirrored).map(({ name }) => name)).toEqual([]);
});

it('gives each pack its own idea', () => {
  const ideasOf = ({ start: { shape, subtotals, silent } }) =>
    [shape.faceCounters, subtotals, shape.holes, silent].map(({ length }) => Number(length > 0)).join('');
  const ideas = PACKS.map((id) => [...new Set(SCULPTURES.filter(({ pack }) => pack === id).map(ideasOf))]);
  expect(ideas).toEqual([['0000'], ['1000'], ['0100'], ['0011'], ['1111']]);
});

it('makes a sound puzzle of any figure, or says why not', () => {
  const signs = fc.array(fc.constantFrom('#', '#', '.', '.', '.', '.', '-'), {
    minLength: 48,
    maxLength: 48,
  });
  let made = 0;
  fc.assert(
    fc.property(
      signs,
      fc.constantFrom(...PUZZLE_GRADES),
      fc.option(fc.subarray([...CLUE_KINDS]), { nil: undefined }),
      (all, grade, clues) => {
        const text = range(12)
          .map((row) => `${all.slice(4 * row, 4 * row + 4).join('')}\n${row % 4 === 3 ? '\n' : ''}`)
          .join('');
        const figure = parseFigure(text);
        const start = figure.ok ? sculpt(figure.value, { grade, clues, drafts: 2 }) : figure;
        if (!start.ok) return void expect(start.problem.code).toMatch(/^figure/);
        made++;
        expectGrade(start.value, grade);
        expect([start.value.mines, slipsIn(start.value)]).toEqual([figure.value.mines, []]);
      },
    ),
    { numRuns: 25 },
  );
  expect(made).toBeGreaterThan(12);
});

it('refuses a figure whose safe cell could only be guessed, and a grade that it cannot have', () => {
  const walledIn = parseFigure('###\n###\n###\n\n###\n#.#\n###').value;
  expect(sculpt(walledIn, { grade: 'gentle' }).problem).toEqual({
    code: 'figureNeedsGuess',
    values: { layer: 2, row: 2, column: 2 },
  });
  expect(sculpt(parseFigure('#..\n...').value, { grade: 'fiendish' }).problem.code).toBe('figureNotFiendish');
});

it.each(released.figures)('gives a figure its released $grade puzzle', ({ text, grade, digest }) => {
  expect(digestOf(sculpt(parseFigure(text).value, { grade }).value)).toBe(digest);
});
