import { start } from '../app/start.tsx';
import type { PageBridge } from '../services/platform.ts';

// The same page is served to a guest, whose browser has no bridge.
const { minroob } = window as { minroob?: PageBridge };
void (minroob ? start(minroob) : import('./guest/index.tsx').then(({ startGuestPage }) => startGuestPage()));
