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
    .flatMap(([right, isGranted]) => (isGranted === true ? [right] : []))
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

it('lets the player to move resign, or the only person here', () => {
  const resigning = (seats, turn) =>
    rightsOf(seats, { turn, isLookingBack: false, isFinished: false, allowsHelp: false }).resign;
  expect([
    resigning([PERSON, PERSON], 2),
    resigning([COMPUTER, PERSON], 1),
    resigning([PERSON, PERSON], null),
  ]).toEqual([2, 2, null]);
});
