import { cpus, totalmem } from 'node:os';
import type { Figure, Result } from './run-row.ts';

export const TABLE_HEAD = [
  '| Work | Unit | Facetry | Peers | Against the best peer | Must | Goal | Met |',
  '| --- | --- | --: | --- | --: | --: | --: | --- |',
].join('\n');

export function tableRow(result: Result): string {
  const { row, ours, peers } = result;
  const ratio = ratioOf(result);
  const target = (value?: number): string => {
    if (value === undefined) return '';
    return row.absolute ? `≤ ${formatNumber(value)}` : `${formatNumber(value)}×`;
  };
  const cells = [
    row.name,
    row.unit ?? 'ms',
    formatFigure(ours),
    [...peers].map(([name, figure]) => `${name} ${formatFigure(figure)}`).join('; '),
    ratio === undefined ? '' : `${formatNumber(ratio)}×`,
    target(row.must),
    target(row.goal),
    verdict(result),
  ];
  return `| ${cells.map((cell) => cell.replace(/[|*]/g, '\\$&')).join(' | ')} |`;
}

export function describeMachine(): string {
  const cores = cpus();
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cores[0].model.trim()}, ${cores.length} cores, ${memory} GiB, ${process.platform}, Node ${process.versions.node}`;
}

function ratioOf({ ours, peers }: Result): number | undefined {
  const figures = [...peers.values()].filter((figure) => typeof figure === 'number');
  if (typeof ours !== 'number' || ours === 0 || figures.length === 0) return undefined;
  return Math.min(...figures) / ours;
}

function verdict(result: Result): string {
  const { row, ours } = result;
  if (typeof ours !== 'number') return 'no';
  const score = row.absolute ? ours : ratioOf(result);
  if (score === undefined || (row.must ?? row.goal) === undefined) return '';
  const meets = (target?: number): boolean =>
    target !== undefined && (row.absolute ? score <= target : score >= target);
  if (meets(row.goal)) return 'goal';
  return meets(row.must) ? 'must' : 'no';
}

function formatFigure(figure: Figure): string {
  return typeof figure === 'number' ? formatNumber(figure) : `failed (${figure.failure})`;
}

function formatNumber(value: number): string {
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en-US', digits);
}
