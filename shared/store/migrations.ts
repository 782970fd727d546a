import { dequal } from 'dequal/lite';
import { MODES } from '../blocks/state.ts';
import { NO_SCORES } from '../data/scores.ts';
import { FLAT_VIEWS } from '../data/settings.ts';
import type { GameFile } from '../minroob/files/read-game.ts';
import type { MatchState } from '../minroob/match/match-store.ts';
import { STANDARD_RULES } from '../minroob/position/types.ts';
import { MODES as GAME_MODES } from '../minroob/rules/modes.ts';
import type { Result } from '../result.ts';
import { isIntegerIn, isRecord } from '../values.ts';
import type { Stored } from './document.ts';
import { fingerprintOf } from './game-library.ts';

// All that is done for data from an earlier release. Each step leaves today's data as it is.

/**
 * A choice from before there were open starts was for a blank one. Until the release that brought the rings, Open start
 * was played to the last mine without anyone having asked for that.
 */
function migrateSetup(setup: Stored, isBeforeRings: boolean): Stored {
  const wasOpenStart = isBeforeRings && setup.start === 'open' && dequal(setup.rules, STANDARD_RULES);
  return { start: 'blank', ...setup, ...(wasOpenStart && GAME_MODES.open) };
}

/** From before the Cube view, only a chosen view stays. */
export function migrateSettings(stored: Stored): Stored {
  const { setup, flatView, layerView, hasChosenView, showsRings } = stored;
  const isFlat = FLAT_VIEWS.some((view) => view === layerView);
  return {
    ...stored,
    ...(isRecord(setup) && { setup: migrateSetup(setup, showsRings === undefined) }),
    ...(isFlat &&
      flatView === undefined &&
      (hasChosenView ? { flatView: layerView } : { layerView: 'cube' })),
  };
}

/** A level that came later has no games yet, and a best from before results were listed joins them, undated. */
export function migrateScores({ blocks: bests, ...stored }: Stored): Stored {
  const migrated = { ...stored };
  for (const key of ['againstComputer', 'withHelp'] as const)
    if (isRecord(stored[key])) migrated[key] = { ...NO_SCORES[key], ...stored[key] };
  const { blocksResults = NO_SCORES.blocksResults } = stored;
  if (!isRecord(bests) || !isRecord(blocksResults)) return migrated;
  const lists = MODES.map((mode) => {
    const [best, listed] = [bests[mode], blocksResults[mode]];
    if (!isIntegerIn(best, 0, Number.MAX_SAFE_INTEGER) || !Array.isArray(listed)) return [mode, listed];
    const isListed = listed.some((each) => each?.result === best);
    return [mode, isListed ? listed : [{ id: `best-${best}`, result: best, at: null }, ...listed]];
  });
  return { ...migrated, blocksResults: { ...blocksResults, ...Object.fromEntries(lists) } };
}

/** The first release noted no digest of a game's file, only the fingerprint of the game in it. */
export function holdsUndigestedGame(read: Result<GameFile>, fingerprint: number): boolean {
  return read.ok && fingerprintOf(read.value.save) === fingerprint;
}

/**
 * The first release stored looking back through a finished game as undoing its moves. Where that leaves the computer
 * to move, it would play over them.
 */
export function wasOnlyLookedThrough({ match, scene, isFinished }: MatchState): boolean {
  return (
    isFinished && match.played < match.line.steps.length && match.seats[scene.turn - 1].kind === 'computer'
  );
}
