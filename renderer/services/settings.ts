import type { Settings, Switch } from '#shared/data/settings.ts';
import { Observable } from '#shared/observable.ts';

export class SettingsStore extends Observable<Settings> {
  readonly #store: (change: Partial<Settings>) => unknown;

  constructor(settings: Settings, store: (change: Partial<Settings>) => unknown) {
    super(settings);
    this.#store = store;
  }

  change(change: Partial<Settings>): void {
    this.set(change);
    this.#store(change);
  }

  toggle(setting: Switch): void {
    this.change({ [setting]: !this.state[setting] });
  }
}
