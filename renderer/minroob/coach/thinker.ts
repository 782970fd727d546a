import { type Remote, wrap } from 'comlink';
import { fail, type Problem, type Result } from '#shared/result.ts';
import { showNotice } from '../../shell/notice-store.ts';
import type { Thoughts } from './thinking.worker.ts';

function report(problem: Problem): void {
  showNotice({ code: 'thinkingFailed', problem });
}

/** One worker for one kind of question, started when it is first needed. */
export class Thinker {
  #running: { readonly worker: Worker; readonly thoughts: Remote<Thoughts> } | null = null;

  /** Returns a function that cancels: it ends the worker, and `onAnswer` is then never called. */
  ask<T>(
    question: (thoughts: Remote<Thoughts>) => Promise<Result<T>>,
    onAnswer: (answer: T) => void,
  ): () => void {
    let isPending = true;
    void question(this.#thoughts())
      .catch((error: unknown) => fail('system', { detail: String(error) }))
      .then((answer) => {
        if (!isPending) return;
        isPending = false;
        if (answer.ok) onAnswer(answer.value);
        else report(answer.problem);
      });
    return () => {
      if (isPending) this.#stop();
      isPending = false;
    };
  }

  #thoughts(): Remote<Thoughts> {
    if (!this.#running) {
      const worker = new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' });
      worker.onerror = ({ message = 'Worker' }): void => {
        this.#stop();
        report({ code: 'system', values: { detail: message } });
      };
      this.#running = { worker, thoughts: wrap<Thoughts>(worker) };
    }
    return this.#running.thoughts;
  }

  #stop(): void {
    this.#running?.worker.terminate();
    this.#running = null;
  }
}
