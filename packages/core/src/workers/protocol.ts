/** From the page to a worker. Calls travel on each session's own port. */
export type PageMessage = { open: number; port: MessagePort } | { close: number };

/** Sent once by a worker that has started. It holds the Web Lock `lock` for as long as it lives. */
export interface Greeting {
  lock?: string;
}
