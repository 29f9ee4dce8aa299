import axe from 'axe-core';
import { vi } from 'vitest';
import { page, userEvent, type Locator } from 'vitest/browser';

/** The control with this role and exactly this accessible name. */
export function control(role: string, name: string): Locator {
  return page.getByRole(role, { name, exact: true });
}

export function press(name: string): Promise<void> {
  return control('button', name).click();
}

/** Types over what a box holds, and presses Enter. */
export async function enter(name: string, text: string): Promise<void> {
  await control('textbox', name).fill(text);
  await userEvent.keyboard('{Enter}');
}

/** The file that `act` makes the page download. */
export async function downloaded(act: () => Promise<void>): Promise<File> {
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  try {
    await act();
    const link = await vi.waitUntil(() => click.mock.contexts[0] as HTMLAnchorElement, 60_000);
    return new File([await (await fetch(link.href)).blob()], link.download);
  } finally {
    click.mockRestore();
  }
}

/** What axe finds wrong with the page, a line for each element. */
export async function violations(): Promise<string[]> {
  const { violations: found } = await axe.run(document.body, { resultTypes: ['violations'] });
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
