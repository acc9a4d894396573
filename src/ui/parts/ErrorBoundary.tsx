import { Component, type ReactNode } from 'react';
import { messageOf } from '../../life/errors.ts';
import { Button } from '../controls/controls.tsx';

interface ErrorBoundaryProps {
  children: ReactNode;
  onError?: (error: Error) => void;
}

/** Keeps a failure to render from taking the host's page with it. The board is not React state, so it survives. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { message: string | null }> {
  override state = { message: null };

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override componentDidCatch(error: Error): void {
    this.props.onError?.(error);
  }

  override render() {
    if (this.state.message === null) return this.props.children;
    return (
      <div className="lc-failure" role="alert">
        <p>LifeCanvas ran into a problem: {this.state.message}</p>
        <Button onClick={() => this.setState({ message: null })}>Try again</Button>
      </div>
    );
  }
}
