import { type Remote, wrap } from 'comlink';
import { type Failure, fail, type Result } from '#shared/result.ts';
import type { NoticeList } from '../../services/notices.ts';
import type { Engine } from './engine.worker.ts';

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Settles only if the worker cannot start or dies. */
  readonly failure: Promise<Failure>;
}

export type Question<T, Api = Engine> = (api: Remote<Api>) => Promise<Result<T>>;

/** One worker for one kind of question, started when it is first needed. */
export class WorkerClient<Api> {
  readonly #newWorker: () => Worker;
  readonly #notices: NoticeList;
  #running: Running<Api> | null = null;
  #hasFailed = false;

  constructor(newWorker: () => Worker, notices: NoticeList) {
    this.#notices = notices;
    this.#newWorker = newWorker;
  }

  /** Returns a function that cancels: it ends the worker, and `onAnswer` is then never called. */
  ask<T>(question: Question<T, Api>, onAnswer: (answer: T) => void, onFailure?: () => void): () => void {
    let isPending = true;
    void this.#put(question)
      .catch((error: unknown) => fail('system', { detail: String(error) }))
      .then((answer) => {
        if (!isPending) return;
        isPending = false;
        if (answer.ok) {
          if (this.#hasFailed) this.#notices.dismissAll('thinkingFailed');
          this.#hasFailed = false;
          return onAnswer(answer.value);
        }
        this.#hasFailed = true;
        this.stop();
        this.#notices.show({ code: 'thinkingFailed', problem: answer.problem });
        onFailure?.();
      });
    return () => {
      if (isPending) this.stop();
      isPending = false;
    };
  }

  async #put<T>(question: Question<T, Api>): Promise<Result<T>> {
    const { api, failure } = this.#start();
    return Promise.race([question(api), failure]);
  }

  #start(): Running<Api> {
    if (!this.#running) {
      const worker = this.#newWorker();
      const failure = new Promise<Failure>((resolve) => {
        worker.onerror = ({ message = 'Worker' }): void => resolve(fail('system', { detail: message }));
      });
      this.#running = { worker, api: wrap<Api>(worker), failure };
    }
    return this.#running;
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = null;
  }
}

/** For questions about a position as the players see it. */
export type EngineClient = WorkerClient<Engine>;

export function newEngineClient(notices: NoticeList): EngineClient {
  return new WorkerClient(
    () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
    notices,
  );
}
