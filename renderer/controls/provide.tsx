import type { ComponentType, Context, ReactNode } from 'react';

/** A component that is handed `value` through a context. */
export function provide<Value, Props extends object>(
  Given: Context<Value>,
  value: Value,
  Inner: ComponentType<Props>,
): ComponentType<Props> {
  return function Provided(props: Props): ReactNode {
    return (
      <Given value={value}>
        <Inner {...props} />
      </Given>
    );
  };
}
