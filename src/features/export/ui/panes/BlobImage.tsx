import { useEffect, useRef } from 'react';

/** Shows an image file. A transparent one lies on a chequered ground. */
export function BlobImage({ file, alt, isTransparent }: { file: Blob; alt: string; isTransparent: boolean }) {
  const ref = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const image = ref.current;
    if (!image) return undefined;
    const url = URL.createObjectURL(file);
    image.src = url;
    // An address that is revoked before the image has loaded makes an error in the console.
    const loading = image.decode().catch(() => {});
    return () => void loading.then(() => URL.revokeObjectURL(url));
  }, [file]);
  return <img ref={ref} alt={alt} draggable={false} data-transparent={isTransparent} />;
}
