import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import type { InviteEndpoint } from '#shared/contracts/bridge.ts';
import { Button } from '../../../controls/Button.tsx';
import { Choice, Group } from '../../../controls/fields.tsx';
import { copyText } from '../../../services/clipboard.ts';
import { useServices, useT } from '../../../services/hooks.ts';
import { QrCode } from './QrCode.tsx';

const PATIENCE_MS = 25_000;

/** The way in for a guest, and what to check if none comes. */
export function InviteLink({
  endpoint,
  secret,
  about,
}: {
  endpoint: InviteEndpoint;
  secret: string;
  about: string;
}): ReactNode {
  const services = useServices();
  const t = useT();
  const { addresses, port } = endpoint;
  const [chosen, setChosen] = useState('');
  const [showsChecks, setShowsChecks] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShowsChecks(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const { address } = addresses.find((each) => each.address === chosen) ?? addresses[0];
  // After the #, the secret is in no request that a proxy could log.
  const link = `http://${address.includes(':') ? `[${address}]` : address}:${port}/#${secret}`;
  return (
    <>
      <div className="invitation">
        <QrCode text={link} label={t('invite.qrCode')} />
        <div className="stack">
          <p>{about}</p>
          <p className="invite-link" dir="ltr">
            {link}
          </p>
          <Button look="primary" icon={Copy} data-first-focus onClick={() => copyText(services, link)}>
            {t('invite.copy')}
          </Button>
        </div>
      </div>
      {/^(127\.|::1$|localhost$)/.test(address) && <p className="field-error">{t('invite.onlyHere')}</p>}
      {addresses.length > 1 && (
        <Group title={t('invite.network')}>
          <div className="segments">
            {addresses.map((each) => (
              <Choice
                key={each.address}
                name="address"
                checked={each.address === address}
                onChoose={() => setChosen(each.address)}
              >
                <bdi>{each.address}</bdi>
                <small>{each.network}</small>
              </Choice>
            ))}
          </div>
        </Group>
      )}
      <details
        className="checks"
        open={showsChecks}
        onToggle={({ currentTarget }) => setShowsChecks(currentTarget.open)}
      >
        <summary>
          <b>{t('invite.trouble')}</b>
        </summary>
        <ul>
          <li>{t('invite.checkWifi')}</li>
          <li>{t('invite.checkFirewall', { port: String(port) })}</li>
          <li>{t('invite.checkFar')}</li>
        </ul>
      </details>
    </>
  );
}
