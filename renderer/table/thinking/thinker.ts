import { type Remote, wrap } from 'comlink';
import { type Failure, fail, type Result } from '#shared/result.ts';
import { dismissNotices, showNotice } from '../../services/notices.ts';
import type { Thoughts } from './thinking.worker.ts';

interface Running<Mind> {
  readonly worker: Worker;
  readonly thoughts: Remote<Mind>;
  /** Settles only if the worker cannot start or dies. */
  readonly failure: Promise<Failure>;
}

export type Question<T, Mind = Thoughts> = (thoughts: Remote<Mind>) => Promise<Result<T>>;

/** One worker for one kind of question, started when it is first needed. */
export class Thinker<Mind> {
  readonly #newWorker: () => Worker;
  #running: Running<Mind> | null = null;
  #hasFailed = false;

  constructor(newWorker: () => Worker) {
    this.#newWorker = newWorker;
  }

  /** Returns a function that cancels: it ends the worker, and `onAnswer` is then never called. */
  ask<T>(question: Question<T, Mind>, onAnswer: (answer: T) => void, onFailure?: () => void): () => void {
    let isPending = true;
    void this.#put(question)
      .catch((error: unknown) => fail('system', { detail: String(error) }))
      .then((answer) => {
        if (!isPending) return;
        isPending = false;
        if (answer.ok) {
          if (this.#hasFailed) dismissNotices('thinkingFailed');
          this.#hasFailed = false;
          return onAnswer(answer.value);
        }
        this.#hasFailed = true;
        this.#stop();
        showNotice({ code: 'thinkingFailed', problem: answer.problem });
        onFailure?.();
      });
    return () => {
      if (isPending) this.#stop();
      isPending = false;
    };
  }

  async #put<T>(question: Question<T, Mind>): Promise<Result<T>> {
    const { thoughts, failure } = this.#start();
    return Promise.race([question(thoughts), failure]);
  }

  #start(): Running<Mind> {
    if (!this.#running) {
      const worker = this.#newWorker();
      const failure = new Promise<Failure>((resolve) => {
        worker.onerror = ({ message = 'Worker' }): void => resolve(fail('system', { detail: message }));
      });
      this.#running = { worker, thoughts: wrap<Mind>(worker), failure };
    }
    return this.#running;
  }

  #stop(): void {
    this.#running?.worker.terminate();
    this.#running = null;
  }
}

/** For questions about a position as the players see it. */
export function newThinker(): Thinker<Thoughts> {
  return new Thinker(() => new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' }));
}
