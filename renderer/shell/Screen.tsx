import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import icon from '../art/icon.svg';
import { CommandButton } from './CommandButton.tsx';
import { useT } from './shell-store.ts';

interface ScreenProps {
  readonly title: string;
  /** The middle of the top bar. */
  readonly headline?: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The top bar that every screen shares, over the screen's own content. */
export function Screen({ title, headline, actions, children }: ScreenProps): ReactNode {
  const t = useT();
  return (
    <div className="screen">
      <header className="top-bar">
        <h1 className="unseen">{title}</h1>
        <div className="brand">
          <img src={icon} alt="" />
          {t('app.name')}
        </div>
        <div className="headline">{headline}</div>
        <div className="top-actions">
          {actions}
          <CommandButton id="how-to-play" icon={CircleHelp} />
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}
