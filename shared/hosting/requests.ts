// An action as it goes from a guest to the host. It names the state that it was meant for, so it can be sent any number of times.
import type { Action } from '../minroob/match/actions.ts';
import type { InvitationState, PlayerRequest } from '../minroob/match/invitation.ts';

/** Null for an action that has no place there. */
export function requestFor(
  action: Action,
  { game, round, asked }: InvitationState,
  ply: number,
): PlayerRequest | null {
  if (action.type === 'move') return { type: 'move', round, ply, cell: action.cell };
  if (action.type === 'resign') return { type: 'resign', game };
  if (action.type === 'propose') return { type: 'propose', kind: action.kind, asked, round, ply };
  if (action.type === 'withdraw') return { type: 'withdraw', serial: 0 };
  return action.type === 'answer' ? { type: 'answer', asked, isYes: action.isYes } : null;
}

/** Null if the state that it was meant for has passed. Whether the seat may do it is for the host to say. */
export function actionOf(
  request: PlayerRequest,
  { game, round, asked }: InvitationState,
  ply: number,
): Action | null {
  const isForNow = 'ply' in request && request.round === round && request.ply === ply;
  if (request.type === 'move') return isForNow ? { type: 'move', cell: request.cell } : null;
  if (request.type === 'resign') return request.game === game ? { type: 'resign' } : null;
  if (request.type === 'answer')
    return request.asked === asked ? { type: 'answer', isYes: request.isYes } : null;
  if (request.type === 'withdraw') return { type: 'withdraw' };
  return isForNow || request.kind === 'help' ? { type: 'propose', kind: request.kind } : null;
}

/** A proposal or a withdrawal changes no position, so it is known from a repeat by the serial at which it was first sent. */
export function sentAt(request: PlayerRequest, serial: number): PlayerRequest {
  return request.type === 'propose' || request.type === 'withdraw' ? { ...request, serial } : request;
}

/** Its place among those; null for any other request. */
export function askNumberOf(request: PlayerRequest): number | null {
  if (request.type !== 'propose' && request.type !== 'withdraw') return null;
  return 2 * (request.serial ?? 0) + Number(request.type === 'withdraw');
}
