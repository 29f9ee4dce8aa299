/** The pnpm that is fetched through npx, so that nobody has to install one. */
export const PNPM = 'pnpm@12.31.0';
