import { Ban, Check, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, use } from 'react';
import type { CommandId } from '#shared/contracts/commands.ts';
import type { CountedItem, Notice } from '#shared/messages/notice.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { classNames } from '../controls/class-names.ts';
import { useWholeState } from '../controls/use-observed.ts';
import { useServices, useT } from '../services/hooks.ts';
import { isLastingNews, isPassing } from '../services/notices.ts';
import { SlotsContext } from './slots.ts';
import './notices.css';

/** What a piece of news offers to do. */
const REMEDIES: Partial<Record<Notice['code'], CommandId>> = {
  mayBeErased: 'back-up',
  backupOffered: 'restore',
  friendGameEnded: 'show-minroob',
};

function NoticeCard({ notice }: { notice: Notice }): ReactNode {
  const { notices, commands, bridge } = useServices();
  const t = useT();
  const listOf = (items: readonly CountedItem[] = []): string =>
    t.list(items.map(({ kind, count }) => t(`restored.${kind}`, { count })));
  const text = t(`notice.${notice.code}`, { ...notice.values, items: listOf(notice.items) });
  const dismiss = <IconButton icon={X} label={t('app.dismiss')} onClick={() => notices.dismiss(notice)} />;
  if (isLastingNews(notice)) {
    const command = REMEDIES[notice.code];
    const remedy = (id: CommandId): void => {
      notices.dismiss(notice);
      if (notice.code === 'backupOffered') void bridge.request('restoreOffered', null);
      else commands.run(id);
    };
    return (
      <div className="notice card good" role="status">
        <p>
          {text}
          {Boolean(notice.leftOut?.length) && ` ${t('notice.leftOut', { items: listOf(notice.leftOut) })}`}
        </p>
        {command && <Button onClick={() => remedy(command)}>{t(`command.${command}`)}</Button>}
        {dismiss}
      </div>
    );
  }
  if (isPassing(notice)) {
    const isRefusal = ['declined', 'lapsed', 'crossed'].includes(notice.code);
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
      {dismiss}
    </div>
  );
}

/** The latest news that goes by itself. It stands in for a heading meanwhile, so it neither covers nor moves anything. */
export function PassingNotice(): ReactNode {
  const notice = useWholeState(useServices().notices).shown.findLast(isPassing);
  return (
    <div className="passing-notice" aria-live="polite">
      {notice && <NoticeCard key={JSON.stringify(notice)} notice={notice} />}
    </div>
  );
}

/** Those that stay take room of their own. Advice waits until a dialog has closed. */
export function Notices({ isInDialog = false }: { isInDialog?: boolean }): ReactNode {
  const shown = useWholeState(useServices().notices).shown.filter(
    (notice) => !isPassing(notice) && !(isInDialog && notice.code === 'mayBeErased'),
  );
  return (
    <div className="notices" aria-live="polite">
      {shown.map((notice) => (
        <NoticeCard key={JSON.stringify(notice)} notice={notice} />
      ))}
      {use(SlotsContext).offers}
    </div>
  );
}
