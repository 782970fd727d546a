import type { LucideIcon } from 'lucide-react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useRef, useState } from 'react';
import { Button, keepFocus } from '../controls/Button.tsx';
import { ARROWS, isActionKey, isOnControl, stepFocus } from '../controls/keyboard.ts';
import './menu-button.css';

export interface MenuChoice {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly isEnabled: boolean;
  readonly isPressed?: boolean;
  run(): void;
}

interface MenuButtonProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly choices: readonly MenuChoice[];
}

/** A button that opens a few choices above itself. A press beside them closes it, and reaches nothing else. */
export function MenuButton({ label, icon, choices }: MenuButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);

  function close(): void {
    if (opener.current?.parentElement?.contains(document.activeElement)) opener.current.focus();
    setIsOpen(false);
  }

  useEffect(() => {
    if (!isOpen) return undefined;
    function onKeyDown(event: KeyboardEvent): void {
      const step = ARROWS[event.code]?.[0];
      if (step) stepFocus('.menu-choices :enabled', step);
      else if (!/^(Tab|Shift)/.test(event.code) && !(isActionKey(event) && isOnControl(event))) close();
      if (step || event.code === 'Escape') event.preventDefault();
    }
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  });

  return (
    <div className="menu-button">
      <Button ref={opener} icon={icon} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        {label}
      </Button>
      {isOpen && (
        <>
          {/* biome-ignore lint/a11y: Escape does the same */}
          <div className="menu-backdrop" onMouseDown={keepFocus} onClick={close} />
          <div className="menu-choices card">
            {choices.map(({ label, icon, isEnabled, isPressed, run }) => (
              <Button
                key={label}
                look="quiet"
                icon={icon}
                disabled={!isEnabled}
                aria-pressed={isPressed}
                onClick={() => {
                  close();
                  run();
                }}
              >
                {label}
                {isPressed && <Check aria-hidden />}
              </Button>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
