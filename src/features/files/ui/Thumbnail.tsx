import { useEffect, useRef } from 'react';
import { showThumbnail } from '../../../canvas/cells/thumbnails.ts';

export function Thumbnail({ shades }: { shades: Uint8Array }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) showThumbnail(canvas.current, shades);
  }, [shades]);
  return <canvas ref={canvas} className="lc-pixelated" aria-hidden />;
}
