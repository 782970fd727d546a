import { Blocks, Box, CircleHelp, Palette, Puzzle, Settings } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { SCREENS } from '#shared/contracts/commands.ts';
import { Button } from '../controls/Button.tsx';
import { classNames } from '../controls/class-names.ts';
import { useNavigation, useServices, useT } from '../services/hooks.ts';
import { CommandButton } from './CommandButton.tsx';
import { PassingNotice } from './Notices.tsx';
import { SlotsContext } from './slots.ts';
import './screen.css';

interface ScreenProps {
  readonly title: string;
  /** The middle of the top bar. */
  readonly headline?: ReactNode;
  readonly actions?: ReactNode;
  /** A cube is being played, so help and the settings are left to the menu. */
  readonly isInPlay?: boolean;
  readonly children: ReactNode;
}

const ICONS = { minroob: Box, puzzles: Puzzle, blocks: Blocks, skins: Palette };

/** The tab of the screen that is shown leads to its front page, if it has one. */
function Tabs(): ReactNode {
  const { navigation, commands } = useServices();
  const t = useT();
  const current = useNavigation(({ screen }) => screen);
  return (
    <nav className="tabs" aria-label={t('app.screens')}>
      {SCREENS.map((screen) => (
        <Button
          key={screen}
          look="quiet"
          icon={ICONS[screen]}
          title={t(`command.show-${screen}`)}
          aria-current={screen === current && 'page'}
          onClick={({ detail }) =>
            screen === current && detail < 2 ? commands.run('all-puzzles') : navigation.showScreen(screen)
          }
        >
          <span className="tab-name">{t(`command.show-${screen}`)}</span>
        </Button>
      ))}
    </nav>
  );
}

/** The top bar that every screen shares, over the screen's own content. */
export function Screen({ title, headline, actions, isInPlay, children }: ScreenProps): ReactNode {
  const { platform } = useServices();
  const t = useT();
  const { status, menu } = use(SlotsContext);
  const isInDialog = useNavigation(({ dialog }) => dialog !== null);
  const hasMenu = Boolean(menu);
  return (
    <div className="screen" tabIndex={-1}>
      <header className="top-bar">
        <h1 className="unseen">{title}</h1>
        {platform.isGuestPage ? <p className="brand">{t('app.name')}</p> : <Tabs />}
        <div className="headline">
          {headline}
          {!isInDialog && <PassingNotice />}
        </div>
        <div className="top-actions">
          {status}
          {actions}
          {!isInPlay && (
            <>
              <CommandButton
                id="how-to-play"
                icon={CircleHelp}
                className={classNames('optional', hasMenu && 'in-menu')}
              />
              <CommandButton
                id="settings"
                icon={Settings}
                className={classNames(hasMenu && 'optional in-menu')}
              />
            </>
          )}
          {menu}
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}
