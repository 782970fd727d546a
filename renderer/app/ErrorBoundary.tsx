import { Component, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { useT } from '../services/hooks.ts';
import './way-back.css';

function WayBack({ detail, onBack }: { detail: string; onBack: () => void }): ReactNode {
  const t = useT();
  return (
    <main className="way-back">
      <div className="card stack" role="alert">
        <h1>{t('crash.title')}</h1>
        <p>{t('crash.body')}</p>
        <p className="muted">{detail}</p>
        <Button look="primary" onClick={onBack}>
          {t('crash.back')}
        </Button>
      </div>
    </main>
  );
}

interface Caught {
  readonly error: string | null;
}

/** The games live outside the components, so drawing them again loses nothing. */
export class ErrorBoundary extends Component<{ onError: () => void; children: ReactNode }, Caught> {
  override state: Caught = { error: null };

  static getDerivedStateFromError(error: unknown): Caught {
    return { error: String(error) };
  }

  override componentDidCatch(): void {
    this.props.onError();
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === null) return this.props.children;
    return <WayBack detail={error} onBack={() => this.setState({ error: null })} />;
  }
}
