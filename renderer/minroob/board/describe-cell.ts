import type { Translator } from '#shared/messages/translator.ts';
import type { PerPlayer } from '#shared/minroob/types.ts';
import type { Look } from './looks.ts';

export function describeLook(look: Look, names: PerPlayer<string>, t: Translator): string {
  if (look.kind === 'unknown') return t('cell.unopened');
  if (look.kind === 'bomb') return t('cell.mine', { name: names[look.owner - 1] });
  return t('cell.number', { count: look.count });
}
