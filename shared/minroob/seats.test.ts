import { expect, it } from 'vitest';
import { computerOf, rightsOf, seatsOf } from './seats.ts';

const [PERSON, GUEST, COMPUTER] = [
  { kind: 'person' },
  { kind: 'guest' },
  { kind: 'computer', level: 'easy' },
];
const granted = (seats, situation = {}) =>
  Object.entries(
    rightsOf(seats, { turn: 1, isLookingBack: false, isFinished: false, allowsHelp: true, ...situation }),
  )
    .flatMap(([right, isGranted]) => (isGranted ? [right] : []))
    .join(' ');

it.each([
  ['move undo odds hint save', [PERSON, PERSON], {}],
  ['move undo save', [PERSON, PERSON], { allowsHelp: false }],
  ['undo odds hint save', [PERSON, PERSON], { allowsHelp: false, isFinished: true, isLookingBack: true }],
  ['undo odds save', [PERSON, PERSON], { turn: null, isFinished: true }],
  ['undo odds save', [COMPUTER, PERSON], {}],
  ['move odds hint', [PERSON, GUEST], {}],
  ['odds', [PERSON, GUEST], { turn: 2 }],
  ['odds save', [PERSON, GUEST], { turn: null, isFinished: true }],
])('grants "%s" in case %#', (rights, seats, situation) => expect(granted(seats, situation)).toBe(rights));

it('turns the saved form of the seats into seats and back', () => {
  for (const computer of [null, { seat: 1, level: 'hard' }, { seat: 2, level: 'easy' }])
    expect(computerOf(seatsOf(computer))).toEqual(computer);
});
