/** A gun has no apgcode. Each is known by its period, and by the cells that one of its phases contains. */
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
