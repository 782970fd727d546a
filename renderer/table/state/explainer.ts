import type { MessageKey } from '#shared/catalogs/catalog.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import type { Purpose } from '#shared/minroob/slides/advice-slides.ts';
import type { Slide } from '#shared/minroob/slides/slide.ts';
import { Observable } from '#shared/observable.ts';
import { clamp } from '#shared/values.ts';
import type { EngineClient, Question } from '../engine/worker-client.ts';
import type { ViewStore } from './view-store.ts';

/** What a screen adds to the card. */
export interface Framing {
  readonly heading?: { readonly key: MessageKey; readonly tone?: 'right' | 'wrong' };
  /** Where the last slide leads. */
  readonly onward?: { readonly key: MessageKey; run(): void };
}

/** What is being explained, about one position. */
export interface Explanation extends Framing {
  readonly scene: Scene;
  /** During a reason, a press on another cell asks about that. */
  readonly purpose: Purpose;
  /** Empty while it is worked out, or until a cell is picked. */
  readonly slides: readonly Slide[];
  readonly at: number;
  readonly isThinking: boolean;
  /** It began with a choice of cell, for which the odds were laid out. They stay for as long as it does. */
  readonly showsOdds: boolean;
}

/** What an explanation needs of its table. */
interface Subject {
  readonly scene: Scene;
  readonly view: ViewStore;
  readonly rulesOut: boolean;
}

/** Leads a player through a hint or a reason, slide by slide. Any change of the position ends it. */
export class Explainer {
  readonly #table: Subject;
  readonly #engine: EngineClient;
  readonly #last = new Observable<{ readonly explanation: Explanation | null }>({ explanation: null });
  #cancel: (() => void) | undefined;

  constructor(table: Subject, engine: EngineClient) {
    this.#engine = engine;
    this.#table = table;
  }

  get state(): Explanation | null {
    const { explanation } = this.#last.state;
    return explanation?.scene === this.#table.scene ? explanation : null;
  }

  subscribe(listener: () => void): () => void {
    return this.#last.subscribe(listener);
  }

  /** Without a question it waits for a cell to be picked. */
  open(purpose: Explanation['purpose'], question?: Question<readonly Slide[]>): void {
    const asked = {
      scene: this.#table.scene,
      purpose,
      slides: [],
      at: 0,
      isThinking: question !== undefined,
      showsOdds: question === undefined || (purpose === 'reason' && this.state?.showsOdds === true),
    };
    this.#cancel?.();
    this.#table.view.set({ editedNote: null, heldPress: null });
    this.#last.set({ explanation: asked });
    this.#cancel =
      question &&
      this.#engine.ask(
        question,
        (slides) => {
          this.#last.set({ explanation: { ...asked, slides, isThinking: false } });
          this.step(0);
        },
        this.close,
      );
  }

  askAbout(cell: number): void {
    const { scene, rulesOut } = this.#table;
    this.open('reason', (engine) => engine.reason(scene, cell, rulesOut));
  }

  /** Shows a reason that has been worked out already. */
  show(slides: readonly Slide[], framing: Framing = {}): void {
    this.open('reason');
    this.#last.set({ explanation: { ...(this.state as Explanation), slides, ...framing } });
    this.step(0);
  }

  canStep(by: number): boolean {
    return this.state?.slides[this.state.at + by] !== undefined;
  }

  step(by: number): void {
    const { state } = this;
    if (!state?.slides.length) return;
    const at = clamp(state.at + by, 0, state.slides.length - 1);
    this.#last.set({ explanation: { ...state, at } });
    this.#bringIntoView(state.slides[at], by === 0);
  }

  readonly close = (): void => {
    this.#cancel?.();
    this.#last.set({ explanation: null });
  };

  /** A card that has only just appeared moves no board for as long as its cell can be seen. */
  #bringIntoView({ cursor, cells }: Slide, isFirst: boolean): void {
    const { view, scene } = this.#table;
    view.pin([]);
    if (cells.length === 0) return;
    if (isFirst && view.state.openCount < view.size.layers && view.isOnOpenLayer(cursor ?? cells[0]))
      return void (cursor === undefined ? view.pointAt(null) : view.touch(cursor));
    view.lookAt(cursor ?? cells[0]);
    const { openCount } = view.state;
    if (cursor !== undefined || openCount < 2 || openCount === view.size.layers) return;
    const layers = cells.map((cell) => shownPlace(scene.shape, view.state.axis, cell).layer);
    view.viewLayer(Math.round((Math.min(...layers) + Math.max(...layers)) / 2));
    // The cursor has come to a cell that the slide is not about.
    if (!cells.includes(view.state.cursor)) view.set({ isCursorShown: false });
  }
}
