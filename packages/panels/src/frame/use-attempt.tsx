import { useState, type ReactNode } from 'react';

export type Attempt = (action: () => unknown) => void;

/** Runs actions that may fail. The second value shows the last failure, until the next action. */
export function useAttempt(): [Attempt, ReactNode] {
  const [message, setMessage] = useState<string>();
  const attempt = async (action: () => unknown): Promise<void> => {
    setMessage(undefined);
    try {
      await action();
    } catch (error) {
      setMessage(error instanceof Error ? error.message : String(error));
    }
  };
  return [(action) => void attempt(action), message && <Problem>{message}</Problem>];
}

export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="facetry-problem">
      {children}
    </p>
  );
}
