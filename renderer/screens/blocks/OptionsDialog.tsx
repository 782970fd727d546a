import { Plus, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { ACTIONS, type Action, DEFAULT_BINDINGS, rebound, refusalOf } from '#shared/blocks/controls.ts';
import { MOST_PREVIEWS } from '#shared/blocks/state.ts';
import { automaticHandling, HANDLING_LIMITS, type Handling } from '#shared/blocks/timing.ts';
import { range } from '#shared/values.ts';
import { Button } from '../../controls/Button.tsx';
import { Check, Group, Segments, Slider } from '../../controls/fields.tsx';
import { Key } from '../../controls/Key.tsx';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { useKeyName, useServices, useSetting, useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import './options.css';

function KeyRow({ action }: { action: Action }): ReactNode {
  const { settings } = useServices();
  const t = useT();
  const keys = useSetting('blocksKeys');
  const [isListening, setIsListening] = useState(false);
  const [refusal, setRefusal] = useState<ReturnType<typeof refusalOf>>(null);
  const [name, keyName] = [t(`action.${action}`), useKeyName()];

  function onKeyDown(event: KeyboardEvent): void {
    if (!isListening || event.repeat) return;
    event.preventDefault();
    setRefusal(refusalOf(event.code));
    if (!refusalOf(event.code) && event.code !== 'Escape')
      settings.change({ blocksKeys: rebound(keys, event.code, action) });
    setIsListening(false);
  }

  return (
    <div className="key-row">
      <span>{name}</span>
      {keys[action].length === 0 && <b className="field-error">{t('blocks.noKey')}</b>}
      {keys[action].map((code) => (
        <Button
          key={code}
          disabled={code === 'Escape'}
          aria-label={t('blocks.removeKey', { key: keyName(code), action: name })}
          onClick={() => settings.change({ blocksKeys: rebound(keys, code, null) })}
        >
          <Key>{keyName(code)}</Key> <X aria-hidden />
        </Button>
      ))}
      <Button
        look={isListening ? 'primary' : 'quiet'}
        aria-label={isListening ? undefined : t('blocks.addKey', { action: name })}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          setIsListening(true);
          setRefusal(null);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setIsListening(false)}
      >
        {isListening ? t('blocks.pressKey') : <Plus aria-hidden />}
      </Button>
      {refusal && (
        <p className="field-error" role="alert">
          {t(`blocks.refused-${refusal}`)}
        </p>
      )}
    </div>
  );
}

export function OptionsDialog({ onClose }: DialogProps): ReactNode {
  const { settings } = useServices();
  const t = useT();
  const previews = useSetting('blocksPreviews');
  const own = useSetting('blocksHandling');
  const handling = own ?? automaticHandling(1);
  return (
    <Dialog title={t('blocks.options')} className="blocks-options" onClose={onClose}>
      <DialogBody>
        <div className="stack">
          <Group title={t('blocks.previews')}>
            <Segments
              options={range(MOST_PREVIEWS).map((index) => index + 1)}
              value={previews}
              labelOf={t.number}
              onChange={(blocksPreviews) => settings.change({ blocksPreviews })}
            />
          </Group>
          <Group title={t('blocks.handling')}>
            <Check
              label={t('blocks.automatic')}
              checked={own === null}
              onChange={(isOn) => settings.change({ blocksHandling: isOn ? null : handling })}
            />
            {(Object.keys(HANDLING_LIMITS) as (keyof Handling)[]).map((part) => (
              <Slider
                key={part}
                label={t(`blocks.${part}`)}
                min={HANDLING_LIMITS[part][0]}
                max={HANDLING_LIMITS[part][1]}
                value={handling[part]}
                disabled={own === null}
                shown={t('blocks.ms', { ms: handling[part] })}
                onChange={(ms) => settings.change({ blocksHandling: { ...handling, [part]: ms } })}
              />
            ))}
          </Group>
        </div>
        <Group title={t('blocks.keys')}>
          <div>
            {ACTIONS.map((action) => (
              <KeyRow key={action} action={action} />
            ))}
          </div>
          <Button onClick={() => settings.change({ blocksKeys: DEFAULT_BINDINGS })}>
            {t('blocks.resetKeys')}
          </Button>
        </Group>
      </DialogBody>
    </Dialog>
  );
}
