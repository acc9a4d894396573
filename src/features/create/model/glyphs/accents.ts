// The accents of both dot fonts, as `readGlyphs` takes them. Each is drawn twice, so that it can be centred on any letter.

export const ACCENTS_FOR_ODD_WIDTHS = `
◌̀    ◌́    ◌̂    ◌̃      ◌̄    ◌̆      ◌̇  ◌̈    ◌̉    ◌̊    ◌̋      ◌̌    ◌̣  ◌̦    ◌̧    ◌̨
#..  ..#  .#.  .##.#  ###  #...#  #  #.#  ##.  .#.  .#..#  #.#  .  ...  .#.  .#.
.#.  .#.  #.#  #..#.  ...  .###.  .  ...  .#.  #.#  #..#.  .#.  #  .#.  ##.  .##
...  ...  ...  .....  ...  .....  .  ...  ...  .#.  .....  ...  .  #..  ...  ...
`;

export const ACCENTS_FOR_EVEN_WIDTHS = `
◌̀   ◌́   ◌̂     ◌̃     ◌̄     ◌̆     ◌̇   ◌̈     ◌̉   ◌̊     ◌̋       ◌̌     ◌̣   ◌̦   ◌̧   ◌̨
#.  .#  .##.  .#.#  ####  #..#  .#  #..#  ##  .##.  ..#..#  .#.#  ..  ..  .#  ..#.
.#  #.  #..#  #.#.  ....  .##.  ..  ....  .#  #..#  .#..#.  ..#.  .#  .#  ##  ..##
..  ..  ....  ....  ....  ....  ..  ....  ..  .##.  ......  ....  ..  #.  ..  ....
`;

/** The dot below, the comma below, the cedilla and the ogonek, which hang from the letter. The rest go above it. */
export const ACCENTS_BELOW = ['\u0323', '\u0326', '\u0327', '\u0328'];
