import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { ARROWS } from './keyboard.ts';

/** How much nearer a button has to be to win over one that is straight ahead. */
const SIDEWAYS_COST = 3;

function middleOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [y + height / 2, x + width / 2];
}

/** Many buttons that are one stop for Tab. The arrows lead to the nearest in their direction. */
export function ArrowGroup(props: ComponentProps<'fieldset'>): ReactNode {
  const group = useRef<HTMLFieldSetElement>(null);
  const buttons = (): HTMLButtonElement[] => [
    ...(group.current?.querySelectorAll<HTMLButtonElement>('button:enabled') ?? []),
  ];
  function stopAt(stop: Element | null | undefined): void {
    for (const button of buttons()) button.tabIndex = button === stop ? 0 : -1;
  }
  useEffect(() => {
    const all = buttons();
    stopAt(
      all.find((button) => button === document.activeElement) ??
        all.find((button) => button.matches('[aria-current]:not([aria-current="false"])')) ??
        all[0],
    );
  });

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.code];
    if (!arrow) return;
    event.preventDefault();
    const from = middleOf(event.target as Element);
    const costs = buttons().flatMap((button) => {
      const [down, across] = middleOf(button).map((part, at) => part - from[at]);
      const ahead = down * arrow[0] + across * arrow[1];
      return ahead > 4
        ? [{ button, cost: ahead + SIDEWAYS_COST * Math.abs(down * arrow[1] + across * arrow[0]) }]
        : [];
    });
    costs.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
  }

  return <fieldset ref={group} onFocus={({ target }) => stopAt(target)} onKeyDown={onKeyDown} {...props} />;
}
