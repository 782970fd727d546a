import type { ComponentProps, ReactNode } from 'react';

/** The name of a key or a shortcut. It takes its direction from its own letters, and without any reads from the left. */
export function Key(props: ComponentProps<'kbd'>): ReactNode {
  return <kbd dir="auto" {...props} />;
}
