import type { ReactNode } from 'react';
import type { Controls } from '../editor/commands/keys.ts';
import { ownsPage, useEditor } from './context.ts';
import { LiveText } from './controls/controls.tsx';
import { Rail } from './panels/Rail.tsx';
import { Header } from './parts/Header.tsx';
import { Stage } from './parts/Stage.tsx';
import { Strip } from './parts/Strip.tsx';
import { Tools } from './parts/Tools.tsx';
import { Transport } from './parts/Transport.tsx';

/** Lays the parts out. It belongs inside a `Root`. */
export function Studio({ controls, dialogs, footer }: { controls: Controls; dialogs: ReactNode; footer?: ReactNode }) {
  const Main = ownsPage(useEditor()) ? 'main' : 'div';
  return (
    <div className="lc-frame" data-controls={controls}>
      {controls !== 'none' && <Header full={controls === 'full'} />}
      <Main className="lc-body">
        <Stage />
        {controls !== 'none' && <Strip />}
        {controls !== 'none' && <Transport />}
        {controls === 'full' && <Tools />}
        {controls === 'full' && <Rail />}
        {dialogs}
        <LiveText className="lc-hidden" role="status" aria-live="polite" text={({ announcement }) => announcement} />
      </Main>
      {footer}
    </div>
  );
}
