import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, CHANNELS } from '#shared/contracts/bridge.ts';
import { MEGABYTE } from '#shared/file-size.ts';
import { MAX_FILE_MEGABYTES } from '#shared/minroob/files/limits.ts';

const bridge: Bridge<File> = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  listen(listener): void {
    ipcRenderer.on(CHANNELS.event, (_sender, event) => listener(event));
  },
  async drop(file, kind): Promise<void> {
    // The path is looked up here, so the page can pass on a file but never name one.
    const path = webUtils.getPathForFile(file);
    if (path) return ipcRenderer.invoke(CHANNELS.drop, kind, { path });
    // A file dragged out of an archive or a browser has none. One byte too many shows that it is too large.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_MEGABYTES * MEGABYTE + 1).arrayBuffer());
    return ipcRenderer.invoke(CHANNELS.drop, kind, { name: file.name, bytes });
  },
};

contextBridge.exposeInMainWorld('minroob', bridge);
