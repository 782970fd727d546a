import { type CSSProperties, memo, type ReactNode, useEffect, useRef, useState } from 'react';
import { isGoodNewsFor } from '#shared/minroob/match/seats.ts';
import { DRAW, type Outcome, type Player } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { isFind } from '#shared/minroob/rules/line.ts';
import { range } from '#shared/values.ts';
import { useMatch } from '../state/use-table.ts';
import { decidedBy } from './moments.ts';
import './move-effects.css';

const FLIGHT_MS = 640;
const CONFETTI = 44;
const CONFETTI_DELAY_MS = 200;

function fly(token: HTMLElement, player: Player | undefined): void {
  const from = document.querySelector('.playable .last') ?? document.querySelector('.layers .last');
  const to = document.querySelector(`.headline [data-player="${player}"] .score`);
  if (!from || !to) return;
  const over = (target: Element, size: number): string => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return `translate(${x + width / 2}px, ${y + height / 2}px) scale(${(size * height) / token.offsetHeight})`;
  };
  token.animate(
    [
      { transform: over(from, 0.7), opacity: 1, easing: 'ease-out' },
      { transform: over(from, 1.7), opacity: 1, easing: 'cubic-bezier(0.6, 0, 0.6, 1)', offset: 0.35 },
      { transform: over(to, 1.5), opacity: 1, offset: 0.9 },
      { transform: over(to, 0.4), opacity: 0 },
    ],
    FLIGHT_MS,
  );
}

/** A copy of the mine that was just found flies to its owner's score. */
function Flight({ scene, player }: { scene: Scene; player: Player }): ReactNode {
  const element = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // After the frame that shows the move, whose layout it can then read for nothing.
    const timer = setTimeout(() => element.current && fly(element.current, scene.lastMove?.player));
    return () => clearTimeout(timer);
  }, [scene]);
  return <span ref={element} className="flight" data-player={player} />;
}

function Confetti({ outcome }: { outcome: Outcome }): ReactNode {
  const [isFalling, setIsFalling] = useState(false);
  useEffect(() => {
    // After the frame that shows the result, which has enough to do.
    const timer = setTimeout(() => setIsFalling(true), CONFETTI_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isFalling) return null;
  return (
    <div
      className="confetti"
      onAnimationEnd={(event) => event.target === event.currentTarget && setIsFalling(false)}
    >
      {range(CONFETTI).map((piece) => (
        <i
          key={piece}
          data-player={outcome === DRAW ? (piece % 2) + 1 : outcome}
          style={{ '--across': piece / CONFETTI, '--luck': (piece * 0.618) % 1 } as CSSProperties}
        />
      ))}
    </div>
  );
}

/** What moves over the whole screen after a move. None of it takes a click. */
export const MoveEffects = memo(function MoveEffects({ scene }: { scene: Scene | null }): ReactNode {
  const seats = useMatch('seats');
  if (!scene?.lastMove || !isFind(scene.lastMove)) return null;
  const result = scene.outcome ?? decidedBy(scene);
  return (
    <>
      <Flight scene={scene} player={scene.lastMove.player} />
      {result !== null && isGoodNewsFor(seats, result) && <Confetti outcome={result} />}
    </>
  );
});
