import type { ReactNode } from 'react';
import type { Switch } from '#shared/data/settings.ts';
import { Check } from '../controls/fields.tsx';
import { useServices, useSetting, useT } from '../services/hooks.ts';

export function SettingCheck({
  setting,
}: {
  setting: Exclude<Switch, 'showsRings' | 'showsPuzzleRings'>;
}): ReactNode {
  const { settings } = useServices();
  const t = useT();
  return (
    <Check
      label={t(`settings.${setting}`)}
      checked={useSetting(setting)}
      onChange={() => settings.toggle(setting)}
    />
  );
}
