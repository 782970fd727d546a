import { Check, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Notice } from '#shared/notice.ts';
import { IconButton } from '../common/Button.tsx';
import { dismissNotice, isGoodNews, useNotices } from './notice-store.ts';
import { useShell, useT } from './shell-store.ts';

function NoticeCard({ notice }: { notice: Notice }): ReactNode {
  const t = useT();
  const text = t(`notice.${notice.code}`, notice.values);
  if (isGoodNews(notice)) {
    return (
      <div className="notice card good" role="status">
        <Check aria-hidden />
        <p>{text}</p>
      </div>
    );
  }
  return (
    <div className="notice card" role="alert">
      <TriangleAlert aria-hidden />
      <div>
        <p>{notice.problem ? <strong>{text}</strong> : text}</p>
        {notice.problem && <p>{t.problem(notice.problem)}</p>}
      </div>
      <IconButton icon={X} label={t('app.dismiss')} onClick={() => dismissNotice(notice)} />
    </div>
  );
}

export function Notices(): ReactNode {
  const { Notice: HostNotice } = useShell((shell) => shell.hostParts);
  return (
    <div className="notices" aria-live="polite">
      {useNotices().map((notice) => (
        <NoticeCard key={JSON.stringify(notice)} notice={notice} />
      ))}
      {HostNotice && <HostNotice />}
    </div>
  );
}
