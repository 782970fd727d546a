import { resolve } from 'node:path';
import { app, Menu } from 'electron';
import { canWriteIn } from './data-folder.ts';
import { fileFromArguments } from './launch-files.ts';
import { runApp } from './lifecycle.ts';

// Helper processes for a network that is never used, and for a few short sounds, only cost time and memory.
app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');

// Or Electron builds a menu of its own first.
Menu.setApplicationMenu(null);

// The installer's shortcuts carry this, electron-builder's `appId`. Without it Windows takes the window for another program.
if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId('app.minroob.desktop');

const dataFolder = app.commandLine.getSwitchValue('user-data-dir');
if (dataFolder) app.setPath('userData', resolve(dataFolder));

const file = fileFromArguments(process.argv, process.cwd(), !process.defaultApp);
// The path goes along by name: a second instance's arguments may arrive in another order.
if (app.requestSingleInstanceLock({ file }) || !canWriteIn(app.getPath('userData'))) runApp(file);
else app.quit();
