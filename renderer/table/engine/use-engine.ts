import { useEffect, useMemo } from 'react';
import { useServices } from '../../services/hooks.ts';
import { type EngineClient, newEngineClient } from './worker-client.ts';

/** A worker of this component's own, which ends with it. */
export function useEngine(): EngineClient {
  const { notices } = useServices();
  const client = useMemo(() => newEngineClient(notices), [notices]);
  useEffect(() => () => client.stop(), [client]);
  return client;
}
