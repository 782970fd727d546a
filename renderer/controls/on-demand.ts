import { type ComponentType, createElement, type ReactNode, useEffect, useState } from 'react';

/** A component whose code loads on first use. Unlike `lazy`, it shows at once and tries again after a failure. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | null = null;
  return function OnDemand(props: Props): ReactNode {
    const [{ error }, setOutcome] = useState<{ error?: unknown }>({});
    useEffect(() => {
      if (loaded) return;
      load().then(
        (component) => {
          loaded = component;
          setOutcome({});
        },
        (failure: unknown) => setOutcome({ error: failure }),
      );
    }, [load]);
    if (error) throw error;
    return loaded && createElement(loaded, props);
  };
}
