import { sameValue, toError } from '@facetry/core';
import { Component, isValidElement, type ReactNode } from 'react';

export interface BoundaryEvents {
  onError(error: Error): void;
  /** What threw this has been removed or replaced. */
  onGone?(error: Error): void;
}

interface ErrorBoundaryProps extends BoundaryEvents {
  /** When this element changes its type or a simple prop, the children get another try. */
  guards?: ReactNode;
  children?: ReactNode;
}

interface ErrorBoundaryState {
  error: Error | null;
}

function isSimple(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isSimple) : Object(value) !== value;
}

/** Leaves out props that may be new on each render, or an `onError` that sets state would loop. */
function identityOf(node: ReactNode): unknown {
  if (!isValidElement<object>(node)) return null;
  return [node.type, Object.entries(node.props).filter(([, value]) => isSimple(value))];
}

/** Renders nothing in place of children that threw. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, ErrorBoundaryState> {
  override state: ErrorBoundaryState = { error: null };

  static getDerivedStateFromError(error: unknown): ErrorBoundaryState {
    return { error: toError(error) };
  }

  override componentDidCatch(): void {
    this.props.onError(this.state.error!);
  }

  override componentDidUpdate({ guards }: ErrorBoundaryProps, { error }: ErrorBoundaryState): void {
    if (!error || sameValue(identityOf(guards), identityOf(this.props.guards))) return;
    this.props.onGone?.(error);
    // oxlint-disable-next-line react/no-did-update-set-state -- only after a failure, and only once
    this.setState({ error: null });
  }

  override componentWillUnmount(): void {
    if (this.state.error) this.props.onGone?.(this.state.error);
  }

  override render(): ReactNode {
    return this.state.error ? null : this.props.children;
  }
}
