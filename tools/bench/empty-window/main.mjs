// The baseline: the least that Electron can show, in a window of the game's size.
import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';

app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1240, height: 820 }).loadFile(join(import.meta.dirname, 'index.html')),
  );
