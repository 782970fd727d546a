import type { PlayAction } from '#shared/blocks/controls.ts';
import { type Input, startBlocks, step, withKeysReleased } from '#shared/blocks/game.ts';
import type { BlocksEvent, BlocksState, Mode } from '#shared/blocks/state.ts';
import { withBlocksResult } from '#shared/data/blocks-results.ts';
import { Emitter, Observable } from '#shared/observable.ts';
import type { BlocksGames } from '#shared/store/blocks.ts';
import { newId } from '../../controls/ids.ts';
import type { Services } from '../../services/services.ts';
import { type BlocksView, type Phase, type Summary, summaryOf, TITLE_VIEW } from './blocks-view.ts';
import { COUNT_SOUND, soundOf } from './sounds.ts';

/** A longer gap between frames is the machine stalling or sleeping, and does not count as play. */
const LONGEST_STEP_MS = 250;

const COUNT = { from: 3, ms: 500 };
/** A game that has lasted this long is not thrown away for one stray key. */
const LONG_GAME_MS = 60_000;

/** The running game: gives the engine its time and inputs, and passes on what happens. */
export class BlocksSession extends Observable<BlocksView> {
  game: BlocksState | null = null;
  /** The last unfinished game that a restart or Quit put aside. */
  #replaced: BlocksState | null;
  #waiting: readonly BlocksState[];
  /** Every step of the game, once a frame or more while it runs. It has no game while the pieces are hidden. */
  readonly steps = new Emitter<{
    readonly game: BlocksState | null;
    readonly events: readonly BlocksEvent[];
  }>();
  readonly #services: Services;
  /** The page's time at which the game's time was 0. */
  #origin = 0;
  #isTouch = false;
  #counting: number | undefined;

  /** The game of the last launch comes back paused. */
  constructor(services: Services, { game, replaced, waiting }: BlocksGames) {
    super(TITLE_VIEW);
    this.#services = services;
    [this.#replaced, this.#waiting] = [replaced, waiting];
    if (game) this.#enter('paused', game);
  }

  #showSummary(summary: Summary): void {
    if ((Object.keys(summary) as (keyof Summary)[]).some((key) => summary[key] !== this.state[key]))
      this.set(summary);
  }

  /** A Sprint cannot be studied while its clock is stopped. */
  #isHidden(): boolean {
    const { phase } = this.state;
    return (
      phase === 'title' ||
      (this.game?.mode === 'sprint' && (phase === 'paused' || (phase === 'countdown' && this.game.time > 0)))
    );
  }

  /** The game, if its pieces may be seen. */
  visibleGame(): BlocksState | null {
    return this.#isHidden() ? null : this.game;
  }

  #show(shown: BlocksState | null, events: readonly BlocksEvent[] = []): void {
    this.game = shown;
    if (shown && this.state.phase !== 'title') this.#showSummary(summaryOf(shown, this.#isHidden()));
    this.steps.emit({ game: this.visibleGame(), events });
  }

  #enter(phase: Phase, shown = this.game): void {
    clearTimeout(this.#counting);
    this.game = shown;
    this.set({ ...(phase === 'title' && TITLE_VIEW), phase, asksRestart: false });
    // Not `shown`: the keys that were held may have moved it already.
    this.#show(this.game);
  }

  get #unfinished(): BlocksState | null {
    return this.game && !this.game.ending ? withKeysReleased(this.game) : null;
  }

  /** A game in which nothing has been scored takes no other's place. */
  #replaceGame(): void {
    this.#recordResult();
    if (this.#unfinished?.score) this.#replaced = this.#unfinished;
  }

  /** Restore may have brought the game that is here, played further. */
  takeRestored({ game, replaced, waiting }: BlocksGames): void {
    const own = this.#unfinished;
    [this.#replaced, this.#waiting] = [replaced, waiting];
    if (game && (!own || (game.seed === own.seed && game.time > own.time))) this.#enter('paused', game);
    else this.set({});
  }

  /** The game that `bringBack` shows. */
  get putAside(): BlocksState | null {
    return this.#replaced ?? this.#waiting.at(0) ?? null;
  }

  /** Undoes a restart or Quit. With restored games waiting, it goes round them all. */
  bringBack(): void {
    const { putAside } = this;
    if (!putAside) return;
    const [hasRound, others] = [this.#waiting.length > 0, this.#waiting.filter((game) => game !== putAside)];
    this.#recordResult();
    const left = this.#unfinished?.score ? this.#unfinished : null;
    [this.#replaced, this.#waiting] = hasRound && left ? [null, [...others, left]] : [left, others];
    this.#services.settings.change({ blocksMode: putAside.mode });
    this.#enter('paused', putAside);
    this.#store();
  }

  #store(): void {
    void this.#services.bridge.request('keepBlocks', {
      game: this.#unfinished,
      replaced: this.#replaced,
      waiting: this.#waiting,
    });
  }

  #recordResult(): void {
    const change = this.game && withBlocksResult(this.#services.scores.state, this.game, Date.now());
    if (change) this.#services.scores.change(change);
  }

  #react(event: BlocksEvent, time: number): void {
    if (event.type === 'end') {
      this.#recordResult();
      this.#enter('over');
    }
    if (event.type !== 'lock') return;
    const { clear } = event;
    const isSpecial = clear.lines === 4 || clear.spin !== 'none' || clear.combo > 0 || clear.isPerfect;
    if (isSpecial) this.set({ callout: { clear, time } });
  }

  /** Runs the game up to the page's time `now`, and then applies the input. */
  advance(now: number, input?: Input): void {
    if (!this.game || this.state.phase !== 'playing') return;
    this.#origin = Math.max(this.#origin, now - this.game.time - LONGEST_STEP_MS);
    const { state, events } = step(
      this.game,
      now - this.#origin,
      {
        handling: this.#isTouch ? null : this.#services.settings.state.blocksHandling,
        isTouch: this.#isTouch,
      },
      input,
    );
    this.#show(state, events);
    if (events.length === 0) return;
    for (const event of events) this.#react(event, state.time);
    // In a task of its own, which keeps it out of the frame's way.
    setTimeout(() => {
      for (const event of new Map(events.map((each) => [each.type, each])).values())
        this.#services.synth.play(soundOf(event));
      if (events.some(({ type }) => type === 'lock' || type === 'end')) this.#store();
    });
  }

  press(action: PlayAction, isDown: boolean, now: number): void {
    this.#isTouch = false;
    this.advance(now, { action, isDown });
  }

  touch(action: PlayAction, now: number): void {
    this.#isTouch = true;
    for (const isDown of [true, false]) this.advance(now, { action, isDown });
  }

  #countDown(count: number): void {
    if (count === 0) {
      this.#origin = performance.now() - (this.game?.time ?? 0);
      return void this.#enter('playing');
    }
    this.set({ count });
    this.#services.synth.play(COUNT_SOUND);
    this.#counting = setTimeout(() => this.#countDown(count - 1), COUNT.ms);
  }

  resume(): void {
    if (!this.game || this.game.ending) return;
    this.#enter('countdown');
    this.#countDown(COUNT.from);
  }

  isRunning(): boolean {
    return ['playing', 'countdown'].includes(this.state.phase);
  }

  pause(): void {
    if (!this.game || !this.isRunning()) return;
    this.#enter('paused', withKeysReleased(this.game));
    this.set({ callout: null });
    this.#store();
  }

  startGame(mode: Mode = this.#services.settings.state.blocksMode): void {
    this.#replaceGame();
    this.#enter('countdown', startBlocks(mode, this.#services.settings.state.blocksLevel, newId()));
    this.set({ callout: null });
    this.#countDown(mode === 'sprint' ? COUNT.from : 0);
    this.#store();
  }

  restart(): void {
    this.startGame(this.game?.mode);
  }

  restartByKey(): void {
    const { phase, asksRestart } = this.state;
    if (!this.game || phase === 'title') return;
    if (asksRestart || this.game.ending || this.game.mode === 'sprint' || this.game.time < LONG_GAME_MS)
      return void this.restart();
    this.pause();
    this.set({ asksRestart: true });
  }

  quitToTitle(): void {
    this.#replaceGame();
    this.#enter('title', null);
    this.#store();
  }

  /** A game in progress waits, paused, until another is really started. */
  chooseMode(blocksMode: Mode): void {
    this.pause();
    this.#services.settings.change({ blocksMode });
    this.#enter(this.game && !this.game.ending && this.game.mode === blocksMode ? 'paused' : 'title');
  }

  showModes(): void {
    this.pause();
    this.#enter('title');
  }

  /** Coming to the screen means wanting to play: only a game that is waiting stands in the way. */
  arrive(): void {
    if (!this.game || this.game.ending) this.startGame();
    else if (!this.isRunning()) this.#enter('paused');
  }
}
