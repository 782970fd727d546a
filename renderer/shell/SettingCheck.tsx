import type { ReactNode } from 'react';
import type { Switch } from '#shared/settings.ts';
import { Check } from '../common/fields.tsx';
import { toggleSetting, useSetting, useT } from './shell-store.ts';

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
