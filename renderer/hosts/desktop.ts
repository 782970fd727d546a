import { start } from '../shell/start.tsx';
import type { Host } from './host.ts';

void start((window as unknown as { minroob: Host }).minroob);
