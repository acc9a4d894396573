import { Maximize2, Minimize2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { encode } from 'uqr';
import { Button } from '../../../ui/controls/controls.tsx';

/** The quiet margin that scanners need, in modules. */
const BORDER = 4;

/**
 * A QR code, always black on white. It has the least error correction, since a screen has no smudges and larger modules
 * can be read from further away.
 */
export function QrCode({ text }: { text: string }) {
  const [isLarge, setLarge] = useState(false);
  const { size, path } = useMemo(() => {
    const code = encode(text, { ecc: 'L', border: BORDER });
    const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, path: squares.join('') };
  }, [text]);
  const Icon = isLarge ? Minimize2 : Maximize2;
  return (
    <div className="lc-qr" data-large={isLarge}>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link" shapeRendering="crispEdges">
        <rect width={size} height={size} fill="#fff" />
        <path d={path} fill="#000" />
      </svg>
      <Button onClick={() => setLarge(!isLarge)}>
        <Icon aria-hidden size={17} /> {isLarge ? 'Back' : 'Enlarge for a class'}
      </Button>
    </div>
  );
}
