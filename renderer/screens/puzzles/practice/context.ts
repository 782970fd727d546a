import { createContext, use } from 'react';
import type { Practice } from './practice.ts';

export const PracticeContext = createContext<Practice | null>(null);

export function usePractice(): Practice {
  return use(PracticeContext) as Practice;
}
