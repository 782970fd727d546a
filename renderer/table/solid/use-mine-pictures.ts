import { useEffect, useState } from 'react';
import unfound from '../../art/token-0.png';
import first from '../../art/token-1.png';
import second from '../../art/token-2.png';

/** By owner, with an unfound mine's first. Empty until they are decoded. */
export function useMinePictures(isNeeded: boolean): readonly HTMLImageElement[] {
  const [pictures, setPictures] = useState<readonly HTMLImageElement[]>([]);
  useEffect(() => {
    if (!isNeeded) return;
    const images = [unfound, first, second].map((src) => Object.assign(new Image(), { src }));
    // A guest's page may have lost its server. The cube is then drawn empty.
    Promise.all(images.map((image) => image.decode())).then(
      () => setPictures(images),
      () => {},
    );
  }, [isNeeded]);
  return pictures;
}
