import type { ReactNode } from 'react';
import { Key } from '../controls/Key.tsx';
import './key-list.css';

export type KeyLine = readonly [action: string, keys: readonly string[]];

export function KeyList({ title, lines }: { title: string; lines: readonly KeyLine[] }): ReactNode {
  return (
    <section>
      <h3 className="caption">{title}</h3>
      <dl className="key-list">
        {lines.map(([action, keys]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd dir="ltr">
              {keys.map((key) => (
                <Key key={key}>{key}</Key>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
