import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { StoredDocument } from '#shared/store/document.ts';
import type { DesktopState } from './desktop-state.ts';

/** The system's file dialogs, one at a time, each starting in the folder where the last one ended. */
export class FileDialogs {
  readonly #window: BrowserWindow;
  readonly #desktop: StoredDocument<DesktopState>;
  readonly #onClosed: () => void;
  #isOpen = false;

  constructor(window: BrowserWindow, desktop: StoredDocument<DesktopState>, onClosed: () => void) {
    this.#onClosed = onClosed;
    this.#window = window;
    this.#desktop = desktop;
  }

  chooseFile(title: string, filters: FileFilter[]): Promise<string | null> {
    return this.#ask(async (defaultPath) => {
      const answer = await dialog.showOpenDialog(this.#window, {
        title,
        defaultPath,
        filters,
        properties: ['openFile'],
      });
      return answer.canceled ? null : answer.filePaths[0];
    });
  }

  /** The filter's first extension is added to `stem`, and to a name typed without one. */
  chooseTarget(title: string, stem: string, filter: FileFilter): Promise<string | null> {
    const [extension] = filter.extensions;
    return this.#ask(async (folder) => {
      let defaultPath = join(folder, `${stem}.${extension}`);
      for (;;) {
        const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
          title,
          defaultPath,
          filters: [filter],
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        });
        if (canceled) return null;
        if (/^\.[a-z]+$/i.test(extname(filePath))) return filePath;
        defaultPath = `${filePath}.${extension}`;
        // The dialog confirmed the name without its extension, so it must be asked again before replacing.
        if (!existsSync(defaultPath)) return defaultPath;
      }
    });
  }

  /** Returns the index of the chosen answer. The first is the harmless one, which also stands for no answer. */
  async chooseAnswer(title: string, message: string, detail: string, buttons: string[]): Promise<number> {
    const options = {
      type: 'question' as const,
      title,
      message,
      detail,
      buttons,
      cancelId: 0,
      defaultId: 0,
      noLink: true,
    };
    return (await this.#show(() => dialog.showMessageBox(this.#window, options)))?.response ?? 0;
  }

  async #ask(show: (folder: string) => Promise<string | null>): Promise<string | null> {
    const { folder } = this.#desktop.value;
    const path = await this.#show(() =>
      show(folder && existsSync(folder) ? folder : app.getPath('documents')),
    );
    if (path) this.#desktop.change({ folder: dirname(path) });
    return path;
  }

  async #show<T>(show: () => Promise<T>): Promise<T | null> {
    if (this.#isOpen) return null;
    this.#isOpen = true;
    try {
      return await show();
    } finally {
      this.#isOpen = false;
      this.#onClosed();
    }
  }
}
