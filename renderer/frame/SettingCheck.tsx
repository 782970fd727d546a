import type { ReactNode } from 'react';
import type { Switch } from '#shared/data/settings.ts';
import { Check } from '../controls/fields.tsx';
import { useT } from '../services/language.ts';
import { toggleSetting, useSetting } from '../services/settings.ts';

export function SettingCheck({ setting }: { setting: Switch }): ReactNode {
  const t = useT();
  return (
    <Check
      label={t(`settings.${setting}`)}
      checked={useSetting(setting)}
      onChange={() => toggleSetting(setting)}
    />
  );
}
