import { type ComponentType, createElement, memo, type ReactNode, useDeferredValue } from 'react';

/** A component that follows its props once the frame that answers an input has been made. */
export function afterFrame<Props extends object>(component: ComponentType<Props>): ComponentType<Props> {
  const Still = memo(({ props }: { props: Props }) => createElement(component, props));
  return function AfterFrame(props: Props): ReactNode {
    return createElement(Still, { props: useDeferredValue(props) });
  };
}
