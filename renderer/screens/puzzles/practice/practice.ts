import type { Match } from '#shared/minroob/match/match.ts';
import type { Skill } from '#shared/minroob/match/verdict.ts';
import { Observable } from '#shared/observable.ts';
import type { Marking, Setting } from '#shared/practice/coaching.ts';
import type { Exercise } from '#shared/practice/exercise.ts';
import { mistakesIn } from '#shared/practice/mistakes.ts';
import {
  answersIn,
  answerTo,
  missingLevel,
  nextExercise,
  type OwnMistake,
  roundOf,
  unsolvedMistakes,
} from '#shared/practice/rounds.ts';
import { newId } from '../../../controls/ids.ts';
import type { DocumentCopy } from '../../../services/document-copy.ts';
import type { Services } from '../../../services/services.ts';
import { answerSound } from '../../../table/effects/sounds.ts';
import { newEngineClient, WorkerClient } from '../../../table/engine/worker-client.ts';
import type { Table, TableTools } from '../../../table/state/table.ts';
import { exerciseTable } from './exercise-table.ts';
import type { Trainer } from './practice.worker.ts';

/** An exercise on its table. */
export interface Trial {
  readonly exercise: Exercise | OwnMistake;
  readonly table: Table;
  readonly setting: Setting;
  readonly picked?: number;
  /** Once the picked cell has been judged. */
  readonly marking?: Marking;
}

interface PracticeState {
  /** Null while nothing is being practised. */
  readonly skill: Skill | null;
  /** Null after a round, and while the first exercise is being cut. */
  readonly trial: Trial | null;
  readonly isRoundOver: boolean;
}

/** Leads through rounds of exercises. Where a round stands follows from the stored answers, so it outlasts a restart. */
export class Practice extends Observable<PracticeState> {
  readonly record: DocumentCopy<'practice'>;
  readonly #services: Services;
  readonly #tools: TableTools;
  /** Apart, so that an answer never waits for a cut. */
  readonly #workers: Record<'judge' | 'cutter' | 'sifter', WorkerClient<Trainer>>;
  #cancelJudging: (() => void) | undefined;
  #cancelCutting: (() => void) | undefined;
  #isSettingUp = false;

  constructor(services: Services, record: DocumentCopy<'practice'>) {
    super({ skill: null, trial: null, isRoundOver: false });
    const { settings, notices } = services;
    const worker = (): WorkerClient<Trainer> =>
      new WorkerClient(
        () => new Worker(new URL('./practice.worker.ts', import.meta.url), { type: 'module' }),
        notices,
      );
    this.record = record;
    this.#services = services;
    this.#tools = { settings, engine: newEngineClient(notices) };
    this.#workers = { judge: worker(), cutter: worker(), sifter: worker() };
    record.reloads.on(() => this.#followOtherTab());
  }

  start(skill: Skill): void {
    this.leave();
    this.set({ skill });
    this.#setUpNext();
  }

  leave(): void {
    this.#cancelJudging?.();
    this.#cancelCutting?.();
    this.#cancelCutting = undefined;
    this.#isSettingUp = false;
    for (const worker of [this.#workers.judge, this.#workers.cutter]) worker.stop();
    this.set({ skill: null, trial: null, isRoundOver: false });
  }

  get canGoOn(): boolean {
    return this.state.trial?.marking !== undefined || this.state.isRoundOver;
  }

  /** To the next exercise, or to the end of the round. */
  goOn(): void {
    const { skill, trial } = this.state;
    if (!skill || !this.canGoOn || this.#isSettingUp) return;
    if (trial && roundOf(answersIn(this.record.state, skill)).length === 0)
      this.set({ trial: null, isRoundOver: true });
    else this.#setUpNext();
  }

  showReason(): void {
    const { table, marking } = this.state.trial ?? {};
    const tone = marking?.isRight ? 'right' : 'wrong';
    if (marking)
      table?.explainer.show(marking.slides, {
        heading: { key: `practice.${tone}`, tone },
        onward: { key: 'command.next-position', run: () => this.goOn() },
      });
  }

  addMistakesOf(match: Match): void {
    const isNew = ({ id }: OwnMistake): boolean => !this.record.state.mistakes.some((kept) => kept.id === id);
    const found = unsolvedMistakes({ ...this.record.state, mistakes: mistakesIn(match).filter(isNew) });
    if (found.length > 0)
      this.#workers.sifter.ask(
        (trainer) => trainer.teachable(found),
        (mistakes) =>
          void this.record.edit({ before: { mistakes: [] }, after: { mistakes: mistakes.filter(isNew) } }),
      );
  }

  #setUpNext(): void {
    const exercise = nextExercise(this.record.state, this.state.skill as Skill);
    this.#restock(exercise);
    if (!exercise) return void this.set({ trial: null, isRoundOver: false });
    this.#isSettingUp = true;
    this.#cancelJudging = this.#workers.judge.ask(
      (trainer) => trainer.settingOf(exercise),
      (setting) => {
        const table = exerciseTable(exercise, this.#tools, (cell, isUnsure) => this.#pick(cell, isUnsure));
        if (setting.dashed !== null) table.view.set({ cursor: setting.dashed });
        if (setting.slides.length > 0)
          table.explainer.show(setting.slides, { heading: { key: 'practice.idea' } });
        this.#isSettingUp = false;
        // The second click of a double one would be an answer.
        this.#services.pressGuard.block();
        this.set({ trial: { exercise, table, setting }, isRoundOver: false });
      },
      () => this.#dropUnplayable(exercise),
    );
  }

  /** A damaged one would otherwise stand in the way of every round. */
  #dropUnplayable(exercise: Exercise): void {
    this.#forget(exercise);
    this.leave();
  }

  #forget({ id }: Exercise, isSolved = true): void {
    const { stock, mistakes } = this.record.state;
    void this.record.edit({
      before: {
        stock: stock.filter((each) => each.id === id),
        mistakes: mistakes.filter((each) => isSolved && each.id === id),
      },
      after: { stock: [], mistakes: [] },
    });
  }

  #pick(cell: number, isUnsure: boolean): void {
    const trial = this.state.trial as Trial;
    const { exercise, table } = trial;
    if (trial.picked !== undefined || !table.isMeant(cell, 'mine', isUnsure)) return;
    table.view.touch(cell);
    this.set({ trial: { ...trial, picked: cell } });
    this.#cancelJudging = this.#workers.judge.ask(
      (trainer) => trainer.markingOf(exercise, cell, table.rulesOut),
      (marking) => {
        const answer = answerTo(this.record.state, exercise, marking.isRight, Date.now());
        void this.record.edit({ before: { answers: [] }, after: { answers: [answer] } });
        this.#forget(exercise, marking.isRight);
        this.set({ trial: { ...trial, picked: cell, marking } });
        this.#services.synth.play(answerSound(marking.isRight));
        this.showReason();
        this.#restock(null);
      },
      () => this.set({ trial }),
    );
  }

  #restock(onTable: Exercise | null): void {
    const { skill } = this.state;
    const level = skill && !this.#cancelCutting ? missingLevel(this.record.state, skill, onTable) : null;
    if (!skill || level === null) return;
    this.#cancelCutting = this.#workers.cutter.ask(
      (trainer) => trainer.cut(skill, level, newId()),
      (exercise) => {
        const { trial, isRoundOver } = this.state;
        this.#cancelCutting = undefined;
        void this.record.edit({ before: { stock: [] }, after: { stock: [{ ...exercise, level }] } });
        if (trial || isRoundOver || this.#isSettingUp)
          this.#restock(trial?.marking ? null : (trial?.exercise ?? null));
        else this.#setUpNext();
      },
      () => this.leave(),
    );
  }

  /** An exercise that has been answered elsewhere makes way for the next. */
  #followOtherTab(): void {
    const { skill, trial } = this.state;
    if (!skill || !trial || trial.picked !== undefined || this.#isSettingUp) return;
    if (answersIn(this.record.state, skill).at(-1)?.exercise === trial.exercise.id) this.#setUpNext();
  }
}
