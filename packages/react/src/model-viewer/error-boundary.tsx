import { toError } from '@facetry/core';
import { Component, type ReactNode } from 'react';

export interface BoundaryEvents {
  onError(error: Error): void;
  /** What threw this has been removed or replaced. */
  onGone?(error: Error): void;
}

interface ErrorBoundaryProps extends BoundaryEvents {
  /** When this changes, the children get another try. */
  guards?: unknown;
  children?: ReactNode;
}

interface ErrorBoundaryState {
  error: Error | null;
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
    if (!error || guards === this.props.guards) return;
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
