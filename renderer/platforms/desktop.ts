import { start } from '../app/start.tsx';
import type { PageBridge } from '../services/platform.ts';

void start((window as unknown as { minroob: PageBridge }).minroob);
