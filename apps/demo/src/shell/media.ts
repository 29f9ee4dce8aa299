import { useMediaQuery } from '@base-ui/react/unstable-use-media-query';
import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

const useChosen = create<{ dark?: boolean }>()(persist(() => ({}), { name: 'facetry-theme' }));

/** Whether the page is dark: as the system is, until the user chooses. */
export function useDark(): [boolean, (dark: boolean) => void] {
  const system = useMediaQuery('(prefers-color-scheme: dark)', { noSsr: true });
  const { dark = system } = useChosen();
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
  }, [dark]);
  return [dark, (to) => void useChosen.setState({ dark: to })];
}

export function usePhone(): boolean {
  return useMediaQuery('(max-width: 760px)', { noSsr: true });
}

/** A phone on its side, where the sidebar has room for one tab and no more. */
export function useShort(): boolean {
  return useMediaQuery('(max-height: 560px)', { noSsr: true });
}
