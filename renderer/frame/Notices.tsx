import { Ban, Check, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, use } from 'react';
import type { Notice } from '#shared/messages/notice.ts';
import { IconButton } from '../controls/Button.tsx';
import { classNames } from '../controls/class-names.ts';
import { useWholeState } from '../controls/use-observed.ts';
import { useServices, useT } from '../services/hooks.ts';
import { isPassing } from '../services/notices.ts';
import { SlotsContext } from './slots.ts';
import './notices.css';

function NoticeCard({ notice }: { notice: Notice }): ReactNode {
  const { notices } = useServices();
  const t = useT();
  const text = t(`notice.${notice.code}`, notice.values);
  if (isPassing(notice)) {
    const isRefusal = notice.code === 'declined';
    return (
      <div className={classNames('notice card passing', !isRefusal && 'good')} role="status">
        {isRefusal ? <Ban aria-hidden /> : <Check aria-hidden />}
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
      <IconButton icon={X} label={t('app.dismiss')} onClick={() => notices.dismiss(notice)} />
    </div>
  );
}

export function Notices(): ReactNode {
  const { shown } = useWholeState(useServices().notices);
  return (
    <div className="notices" aria-live="polite">
      {shown.map((notice) => (
        <NoticeCard key={JSON.stringify(notice)} notice={notice} />
      ))}
      {use(SlotsContext).offers}
    </div>
  );
}
