import type { StoreApi } from 'zustand';
import { createStore } from 'zustand';
import type { LayerViewId } from '#shared/data/settings.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import type { Advice } from '#shared/minroob/proofs/advice.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { clamp } from '#shared/values.ts';
import { currentSettings } from '../../services/settings.ts';
import { newEngineClient, type Question } from '../engine/worker-client.ts';
import { type Slide, slidesOf } from './slides.ts';
import type { ViewStore } from './view-store.ts';

/** What is being explained, about one position. */
export interface Explanation {
  readonly scene: Scene;
  /** A hint leads up to its cell. A reason starts from one, and a press on another cell asks about that. */
  readonly purpose: 'hint' | 'reason';
  /** Empty while it is worked out, or until a cell is picked. */
  readonly slides: readonly Slide[];
  readonly at: number;
  readonly isThinking: boolean;
}

/** What an explanation needs of its table. */
interface Subject {
  readonly scene: Scene;
  readonly view: ViewStore;
  readonly layerView: LayerViewId;
}

const thinker = newEngineClient();

/** Leads a player through a hint or a reason, slide by slide. Any change of the position ends it. */
export class Explainer {
  readonly #table: Subject;
  readonly #store: StoreApi<Explanation | null> = createStore<Explanation | null>(() => null);
  #cancel: (() => void) | undefined;

  constructor(table: Subject) {
    this.#table = table;
  }

  get state(): Explanation | null {
    const explanation = this.#store.getState();
    return explanation?.scene === this.#table.scene ? explanation : null;
  }

  subscribe(listener: () => void): () => void {
    return this.#store.subscribe(listener);
  }

  /** Without a question it waits for a cell to be picked. */
  open(purpose: Explanation['purpose'], question?: Question<Advice>): void {
    const asked = {
      scene: this.#table.scene,
      purpose,
      slides: [],
      at: 0,
      isThinking: question !== undefined,
    };
    this.#cancel?.();
    this.#store.setState(asked, true);
    this.#cancel =
      question &&
      thinker.ask(
        question,
        (advice) => {
          this.#store.setState({ ...asked, slides: slidesOf(advice, purpose), isThinking: false });
          this.step(0);
        },
        this.close,
      );
  }

  askAbout(cell: number): void {
    const { scene } = this.#table;
    this.open('reason', (engine) => engine.reason(scene, cell, currentSettings().showsRuledOut));
  }

  /** Shows a reason that has been worked out already. */
  show(advice: Advice): void {
    this.open('reason');
    this.#store.setState({ slides: slidesOf(advice, 'reason') });
    this.step(0);
  }

  canStep(by: number): boolean {
    return this.state?.slides[this.state.at + by] !== undefined;
  }

  step(by: number): void {
    const { state } = this;
    if (!state?.slides.length) return;
    const at = clamp(state.at + by, 0, state.slides.length - 1);
    this.#store.setState({ at });
    this.#bringIntoView(state.slides[at]);
  }

  readonly close = (): void => {
    this.#cancel?.();
    this.#store.setState(null, true);
  };

  #bringIntoView({ cursor, cells }: Slide): void {
    const { view, scene, layerView } = this.#table;
    view.pin([]);
    if (cells.length === 0) return;
    view.lookAt(cursor ?? cells[0]);
    if (cursor !== undefined || layerView !== 'three') return;
    const layers = cells.map((cell) => shownPlace(scene.shape, view.state.axis, cell).layer);
    view.viewLayer(Math.round((Math.min(...layers) + Math.max(...layers)) / 2));
  }
}
