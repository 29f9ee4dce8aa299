import { createContext, use, useMemo, type ReactNode } from 'react';
import { DEFAULT_MESSAGES, type PanelMessages } from './messages.ts';

export interface PanelsProviderProps {
  /** Replaces strings, for translation. */
  messages?: Partial<PanelMessages>;
  /** For numbers. Default `'en'`, so that a server and a browser print the same. */
  locale?: string;
  /** Default: the page's CSS `color-scheme`. */
  theme?: 'light' | 'dark';
  /** For the style sheet, under a Content Security Policy. */
  nonce?: string;
  children?: ReactNode;
}

interface PanelOptions extends Pick<PanelsProviderProps, 'theme' | 'nonce'> {
  messages: PanelMessages;
  locale: string;
}

const OptionsContext = createContext<PanelOptions>({ messages: DEFAULT_MESSAGES, locale: 'en' });

/** Sets the language and theme of the panels inside it. They also work without it. */
export function PanelsProvider(props: PanelsProviderProps): ReactNode {
  const { messages, locale = 'en', theme, nonce, children } = props;
  const options = useMemo(
    () => ({ messages: { ...DEFAULT_MESSAGES, ...messages }, locale, theme, nonce }),
    [messages, locale, theme, nonce],
  );
  return <OptionsContext value={options}>{children}</OptionsContext>;
}

export function usePanelOptions(): PanelOptions {
  return use(OptionsContext);
}

export function useMessages(): PanelMessages {
  return usePanelOptions().messages;
}
