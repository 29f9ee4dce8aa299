import { useMediaQuery } from '@base-ui/react/unstable-use-media-query';
import { useLayoutEffect, useState } from 'react';

const KEY = 'facetry-theme';

/** Whether the page is dark: as the system is, until the user chooses. */
export function useDark(): [boolean, (dark: boolean) => void] {
  const system = useMediaQuery('(prefers-color-scheme: dark)', { noSsr: true });
  const [chosen, setChosen] = useState(() => localStorage.getItem(KEY));
  const theme = chosen ?? (system ? 'dark' : 'light');
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = theme), [theme]);
  const choose = (dark: boolean): void => {
    localStorage.setItem(KEY, dark ? 'dark' : 'light');
    setChosen(localStorage.getItem(KEY));
  };
  return [theme === 'dark', choose];
}

export function usePhone(): boolean {
  return useMediaQuery('(max-width: 760px)', { noSsr: true });
}
