import { expect, it } from 'vitest';
import { Gesture } from './gestures.ts';

/** Straight strokes of so many pixels in so many milliseconds, sampled at 100 Hz over cells of 30 px. */
function actionsOf(...strokes: [dx: number, dy: number, ms: number][]) {
  let point = { x: 0, y: 0, time: 0 };
  const gesture = new Gesture(point, 30);
  const actions = [];
  for (const [dx, dy, ms] of strokes) {
    for (let time = 0; time < ms; time += 10) {
      point = { x: point.x + (dx * 10) / ms, y: point.y + (dy * 10) / ms, time: point.time + 10 };
      actions.push(...gesture.move(point));
    }
  }
  return [...actions, ...gesture.end(point)].join(' ');
}

it.each([
  ['a tap', [[5, 8, 100]], /^cw$/],
  ['a slow tap', [[5, 8, 260]], /^$/],
  [
    'a slip that returns',
    [
      [20, 0, 50],
      [-20, 0, 50],
    ],
    /^$/,
  ],
  [
    'a drag there and back',
    [
      [95, 20, 300],
      [-70, 20, 300],
    ],
    /^right right right left left$/,
  ],
  ['a quick drag sideways', [[-200, 60, 80]], /^(left ?){6}$/],
  ['a drag down', [[10, 100, 400]], /^(soft-drop ?){3}$/],
  ['a crooked flick down', [[50, 150, 100]], /^(soft-drop )*hard-drop$/],
  [
    'a drag that ends in a flick',
    [
      [65, 0, 400],
      [0, 160, 100],
    ],
    /^right right (soft-drop )*hard-drop$/,
  ],
  [
    'a flick that stops before it lets go',
    [
      [0, 150, 100],
      [0, 0, 150],
    ],
    /^(soft-drop ?)+$/,
  ],
  ['a flick that is too short', [[0, 45, 20]], /^soft-drop$/],
  ['a stroke that is too slow', [[0, 220, 200]], /^(soft-drop ?)+$/],
  ['a flick up', [[10, -90, 60]], /^hold$/],
])('reads %s', (_name, strokes, actions) => expect(actionsOf(...strokes)).toMatch(actions));
