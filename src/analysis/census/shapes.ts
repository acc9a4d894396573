// Objects that have no apgcode, and are known by their cells, given as an apgcode's strips. The Library shows the same
// cells under the same names.

/** Each gun is known by its period, and by the cells that one of its phases contains. */
export const KNOWN_GUNS = [
  { name: 'Gosper glider gun', period: 30, strips: 'ggy4g84408gxss203y5ccz11y434881431y0103' },
  { name: 'New gun 1', period: 46, strips: 'yl33y133zzymg88088gzyle8840488ezggybogz11y722w231z66y711wd72y366' },
  { name: 'Bi-gun', period: 46, strips: 'y54ebw88yigzooy38skw44ye44w572y333zy71yi22wqe4' },
  {
    name: 'B-52 bomber',
    period: 104,
    strips: 'gj3y2ggy44a4y78k04gz9hgfy111y6o8y06cy112543zg88gyd111y866z1290b4y78k80163y033y1j30uzyw11',
  },
];

/** Methuselahs and growing patterns of B3/S23. They never repeat, so each is known only in its starting shape. */
export const KNOWN_METHUSELAHS = [
  { name: 'R-pentomino', strips: '271' },
  { name: 'Acorn', strips: '4502444' },
  { name: 'Diehard', strips: '26x454' },
  { name: 'B-heptomino', strips: '3631' },
  { name: 'Pi-heptomino', strips: '717' },
  { name: 'Herschel', strips: '72e' },
  { name: 'Thunderbird', strips: '1t1' },
  { name: 'Century', strips: '2631' },
  { name: 'Multum in parvo', strips: '842113' },
  { name: 'Rabbits', strips: '3620131' },
  { name: 'Bunnies', strips: '18680434' },
  { name: 'Puffer 1', strips: '211vwg04636x63640gwv112zw21w33y733w12' },
  { name: 'Puffer 2', strips: '21hfxgc448w21hf' },
  { name: 'Blinker puffer 1', strips: 'sighgazgo8gggz013j1880gzw7444442' },
  { name: 'Space rake', strips: 'y56ed72xa1197zy24aroooxgs2iszy71y011ggggz5889ey85w43' },
  { name: "Noah's ark", strips: 'y52509c8z0gz509s' },
  { name: 'Ten-cell growth', strips: 'wg0e072z101' },
  { name: 'Five-by-five growth', strips: 'j9p4t' },
  {
    name: 'Max',
    strips:
      'y6g844s8o23u4o8zs44488go0c9c2o8143034147f8zo5wll8v0ila0v0bl60s8kk22iez19phg0gw1i38f0pap0f4aaggiszw338egv03casgh86zy3131',
  },
];
