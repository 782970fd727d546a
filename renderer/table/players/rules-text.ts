import type { Translator } from '#shared/messages/translator.ts';
import type { HouseRules } from '#shared/minroob/position/types.ts';
import { MODES, type Mode, modeIdOf } from '#shared/minroob/rules/modes.ts';

/** The house rules that differ from those of the mode's name. */
export function changedRules(mode: Mode, t: Translator): string[] {
  const [{ mineKeepsTurn, endWhenDecided }, usual] = [mode.rules, MODES[modeIdOf(mode)].rules];
  return [
    mineKeepsTurn !== usual.mineKeepsTurn && t('rules.keepsTurn'),
    endWhenDecided !== usual.endWhenDecided && t(endWhenDecided ? 'rules.endsEarly' : 'rules.playsToEnd'),
  ].filter((text) => text !== false);
}

export function modeText(mode: Mode, t: Translator): string {
  return [t(`mode.${modeIdOf(mode)}`), ...changedRules(mode, t)].join(' · ');
}

export function aboutRules(rules: HouseRules, t: Translator): string {
  return t(rules.mineKeepsTurn ? 'rules.keepsTurnAbout' : 'rules.passesTurnAbout');
}
