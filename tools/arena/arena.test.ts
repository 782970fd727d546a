import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

function arena(...players: string[]): { stdout: string; stderr: string; status: number | null } {
  const options = ['--games', '6', '--n', '3', '--mines', '5', '--review'];
  const command = ['--import', 'tsx', 'tools/arena/index.ts', ...players, ...options];
  return spawnSync(process.execPath, command, { encoding: 'utf8' });
}

it('plays a level against another checkout’s, and reviews both', () => {
  const { stdout } = arena('medium:50', 'easy@.');
  expect(stdout).toMatch(
    /6 games: .*\nScore .*\nWithout luck .*\nmedium:50: accuracy .*blunder\neasy@\.: accuracy /,
  );
});

it.each([
  ['god', 'is not a player'],
  ['hard:0', 'is not a player'],
  ['hard@no-such-place', 'neither a checkout'],
])('refuses the player %s', (player, cause) => {
  expect(arena(player, 'easy')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
