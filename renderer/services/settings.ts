import type { Switch } from '#shared/data/settings.ts';
import { DocumentCopy } from './document-copy.ts';

export class SettingsStore extends DocumentCopy<'settings'> {
  toggle(setting: Switch): void {
    this.change({ [setting]: !this.state[setting] });
  }
}
