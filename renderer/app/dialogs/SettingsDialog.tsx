import type { ReactNode } from 'react';
import { THEMES } from '#shared/data/settings.ts';
import { LANGUAGE_CHOICES, LANGUAGES } from '#shared/messages/languages.ts';
import { Group, Segments, Slider } from '../../controls/fields.tsx';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { SettingCheck } from '../../frame/SettingCheck.tsx';
import { useT } from '../../services/language.ts';
import type { DialogProps } from '../../services/navigation.ts';
import { isGuestPage } from '../../services/platform.ts';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { chime, playSound } from '../../services/synth.ts';

export function SettingsDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const { language, theme, volume } = useSettings();
  return (
    <Dialog title={t('command.settings')} className="narrow" onClose={onClose}>
      <DialogBody>
        <Group title={t('settings.language')}>
          <Segments
            options={LANGUAGE_CHOICES}
            value={language}
            labelOf={(id) => (id === 'system' ? t('command.theme-system') : LANGUAGES[id].name)}
            onChange={(id) => changeSettings({ language: id })}
          />
          {t.language !== 'en' && <SettingCheck setting="hasLatinDigits" />}
        </Group>
        <Group title={t('menu.theme')}>
          <Segments
            options={THEMES}
            value={theme}
            labelOf={(id) => t(`command.theme-${id}`)}
            onChange={(id) => changeSettings({ theme: id })}
          />
        </Group>
        <Group title={t('settings.board')}>
          <SettingCheck setting="showsNeighbours" />
          <SettingCheck setting="showsLens" />
          <SettingCheck setting="showsRuledOut" />
          <SettingCheck setting="showsUnfound" />
        </Group>
        {!isGuestPage() && (
          <Group title={t('command.show-puzzles')}>
            <SettingCheck setting="opensRuledOut" />
            <SettingCheck setting="swapsCalls" />
          </Group>
        )}
        <Group title={t('settings.sound')}>
          <Slider
            label={t('settings.volume')}
            min={0}
            max={1}
            step={0.05}
            value={volume}
            shown={t.percent(volume)}
            onChange={(value) => {
              changeSettings({ volume: value });
              playSound(chime([72], 0, 0.25));
            }}
          />
          <SettingCheck setting="isMuted" />
          <SettingCheck setting="isMusicMuted" />
        </Group>
      </DialogBody>
    </Dialog>
  );
}
