import type { Translator } from '#shared/messages/translator.ts';
import { MAX_N } from '#shared/minroob/geometry/shape.ts';
import {
  MAX_NAME_LENGTH,
  MAX_SEED_LENGTH,
  parseMineCount,
  parseSize,
  type Setup,
} from '#shared/minroob/match/setup.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import type { Problem } from '#shared/result.ts';
import { parseText } from '#shared/text.ts';

export type TextFieldId = 'n' | 'mines' | 'name1' | 'name2' | 'seed';

/** The New Game dialog as typed so far. */
export type SetupForm = Omit<Setup, 'n' | 'mines' | 'names' | 'seed'> & Readonly<Record<TextFieldId, string>>;

export interface CheckedForm {
  /** Null while any field is wrong. */
  readonly setup: Setup | null;
  readonly cube: Pick<Setup, 'n' | 'mines'> | null;
  readonly problems: Partial<Record<TextFieldId, Problem>>;
}

export function formOf({ n, mines, names, ...rest }: Setup, t: Translator): SetupForm {
  return { ...rest, n: t.number(n), mines: t.number(mines), name1: names[0], name2: names[1] };
}

/** A person's name goes with them to the other seat. */
export function withSeatsSwapped({ computer, name1, name2, ...rest }: SetupForm): SetupForm {
  return {
    ...rest,
    name1: name2,
    name2: name1,
    computer: computer && { ...computer, seat: opponentOf(computer.seat) },
  };
}

export function checkForm(form: SetupForm): CheckedForm {
  const n = parseSize(form.n);
  const mines = parseMineCount(form.mines, n.ok ? n.value : MAX_N);
  const name1 = parseText(form.name1, MAX_NAME_LENGTH);
  const name2 = parseText(form.name2, MAX_NAME_LENGTH);
  const seed = parseText(form.seed, MAX_SEED_LENGTH);
  const fields = Object.entries({ n, mines, name1, name2, seed });
  const problems = Object.fromEntries(
    fields.flatMap(([id, field]) => (field.ok ? [] : [[id, field.problem]])),
  );
  const cube = n.ok && mines.ok ? { n: n.value, mines: mines.value } : null;
  if (!cube || !name1.ok || !name2.ok || !seed.ok) return { setup: null, cube, problems };
  const { name1: _name1, name2: _name2, ...choices } = form;
  return {
    setup: { ...choices, ...cube, names: [name1.value, name2.value], seed: seed.value },
    cube,
    problems,
  };
}
