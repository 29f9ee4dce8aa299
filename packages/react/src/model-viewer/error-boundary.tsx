import { toError } from '@facetry/core';
import { Component, type ReactNode } from 'react';

interface ErrorBoundaryProps {
  onError(error: Error): void;
  children?: ReactNode;
}

/** Renders nothing in place of children that threw. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(toError(error));
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
