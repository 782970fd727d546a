import type { ReactNode } from 'react';
import { THEMES } from '#shared/data/settings.ts';
import { LANGUAGE_CHOICES, LANGUAGES } from '#shared/messages/languages.ts';
import { Group, Segments, Slider } from '../../controls/fields.tsx';
import { useMedia } from '../../controls/use-media.ts';
import { useWholeState } from '../../controls/use-observed.ts';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { SettingCheck } from '../../frame/SettingCheck.tsx';
import { useServices, useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import { chime } from '../../services/synth.ts';

export function SettingsDialog({ onClose }: DialogProps): ReactNode {
  const { platform, settings, synth } = useServices();
  const t = useT();
  const { language, theme, volume } = useWholeState(settings);
  const hasTouch = useMedia('(any-pointer: coarse)');
  return (
    <Dialog title={t('command.settings')} className="narrow" onClose={onClose}>
      <DialogBody>
        <Group title={t('settings.language')}>
          <Segments
            options={LANGUAGE_CHOICES}
            value={language}
            labelOf={(id) => (id === 'system' ? t('command.theme-system') : LANGUAGES[id].name)}
            onChange={(id) => settings.change({ language: id })}
          />
          {t.language !== 'en' && <SettingCheck setting="hasLatinDigits" />}
        </Group>
        <Group title={t('menu.theme')}>
          <Segments
            options={THEMES}
            value={theme}
            labelOf={(id) => t(`command.theme-${id}`)}
            onChange={(id) => settings.change({ theme: id })}
          />
        </Group>
        <Group title={t('settings.board')}>
          <SettingCheck setting="showsNeighbours" />
          <SettingCheck setting="showsLens" />
          <SettingCheck setting="showsRuledOut" />
          <SettingCheck setting="showsUnfound" />
          {hasTouch && <SettingCheck setting="tapMarks" />}
        </Group>
        {!platform.isGuestPage && (
          <Group title={t('command.show-puzzles')}>
            <SettingCheck setting="opensRuledOut" />
            <SettingCheck setting="swapsCalls" />
            <SettingCheck setting="showsClock" />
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
              settings.change({ volume: value });
              synth.play(chime([72], 0, 0.25));
            }}
          />
          <SettingCheck setting="isMuted" />
          <SettingCheck setting="isMusicMuted" />
        </Group>
      </DialogBody>
    </Dialog>
  );
}
