import type { Translator } from '#shared/messages/translator.ts';
import type { PerPlayer } from '#shared/minroob/position/types.ts';
import { type Look, textOf } from './looks.ts';

export function describeLook(look: Look, names: PerPlayer<string>, t: Translator): string {
  if (look.kind === 'unknown') {
    const marked = t(look.mark ? `cell.${look.mark}Mark` : 'cell.unopened');
    const what = look.isRuledOut ? t('cell.ruledOut', { what: marked }) : marked;
    const chance = textOf(look, false, t);
    return chance ? t('cell.odds', { what, chance }) : what;
  }
  if (look.kind === 'hole') return t('lens.outside');
  if (look.kind === 'silent') return t('cell.silent');
  if (look.kind === 'bomb') {
    const name = names[look.owner - 1];
    return name ? t('cell.mine', { name }) : t('history.mine');
  }
  const what = t(look.unfound === look.count ? 'cell.number' : 'cell.partlyFound', {
    count: look.count,
    unfound: look.unfound,
  });
  const counted = look.countsFaces ? t('cell.ofFaces', { what }) : what;
  return look.ring
    ? t('cell.ring', { what: counted, needs: look.ring.needs, count: look.ring.among })
    : counted;
}
