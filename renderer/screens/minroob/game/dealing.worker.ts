import { expose } from 'comlink';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import type { Save } from '#shared/minroob/files/save.ts';
import type { Setup } from '#shared/minroob/match/setup.ts';
import { type Result, succeed } from '#shared/result.ts';

const dealer = {
  deal: (setup: Setup, chance: string, onProgress: (share: number) => void): Result<Save> =>
    succeed(dealGame(setup, chance, onProgress)),
};

export type Dealer = typeof dealer;

expose(dealer);
