// The reference for every family of range 1 and every grid. It works from a rule's text, and shares nothing with the product.
import { AROUND, naiveRule } from './naive-rule.ts';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const NEAR = { H: (dx, dy) => dx * dy >= 0, V: (dx, dy) => dx * dy === 0, '': () => true };

/** Whether a cell is alive next, given which cells around it are, and which of them are near. */
function twoStates(text) {
  if (text.startsWith('W')) {
    const isBorn = (alive) => (Number(text.slice(1)) >> (4 * alive(-1, -1) + 2 * alive(0, -1) + alive(1, -1))) & 1;
    return { lives: (alive) => alive(0, 0) || isBorn(alive), near: [] };
  }
  if (text.startsWith('MAP')) {
    const bits = Array.from(text.slice(3), (digit) => BASE64.indexOf(digit).toString(2).padStart(6, '0')).join('');
    const near = AROUND.filter(([dx, dy]) => NEAR[{ 89: '', 25: 'H', 9: 'V' }[text.length]](dx, dy));
    const cells = [...near, [0, 0]].sort(([ax, ay], [bx, by]) => ay - by || ax - bx);
    return { lives: (alive) => Number(bits[cells.reduce((sum, [dx, dy]) => sum * 2 + alive(dx, dy), 0)]), near };
  }
  const { birth, survival } = naiveRule(text === 'Life' ? 'B3/S23' : text);
  const setOf = (alive) => AROUND.reduce((bits, [dx, dy], i) => bits | (alive(dx, dy) << i), 0);
  return {
    lives: (alive) => Number((alive(0, 0) ? survival : birth)[setOf(alive)]),
    near: AROUND.filter(([dx, dy]) => NEAR[/[VH]?$/.exec(text)[0]](dx, dy)),
  };
}

function history(own, near, lives) {
  if (own === 6) return 6;
  if (own % 2 === 0) return lives ? (own === 4 ? 3 : 1) : own;
  return lives && !near.includes(6) ? own : { 1: 2, 3: 4, 5: 4 }[own];
}

function superBirth(near) {
  const live = [...new Set<number>(near)].filter((state) => state % 2);
  const highest = Math.max(...live);
  const isPair = (low, highs) => live.length === 2 && live.includes(low) && highs(highest);
  if (live.length === 1 && highest >= 9) return highest;
  if (isPair(3, (state) => state >= 13) || isPair(7, (state) => state === 9 || state === 11)) return highest;
  return live.length > 0 && live.every((state) => state === 7 || state >= 13) ? 13 : 1;
}

function superb(own, near, lives) {
  const byWall = { 1: 2, 9: 10, 11: 12, 3: 4, 5: 4, 7: 0, 8: 0 }[own] ?? (own >= 13 ? 0 : undefined);
  if (near.includes(6) && byWall !== undefined) return byWall;
  if (own % 2) return lives ? own : own === 5 ? 4 : own <= 11 ? own + 1 : 0;
  if (lives) return { 4: 3, 8: 7, 6: 6 }[own] ?? superBirth(near);
  const sees = (...states) => near.some((state) => states.includes(state % 2 ? 'live' : state));
  const turns = { 14: [0, true], 16: [14, sees('live', 14)], 18: [22, sees(22)], 20: [18, sees(18)] };
  const [next, does] = { ...turns, 22: [20, sees(20)], 24: [18, sees('live', 14, 18)] }[own] ?? [];
  return does ? next : own;
}

/** For the canonical text of a rule: its number of states, and a cell's real next state from the real ones around it. */
export function naiveFamily(text) {
  const [, marked, ending] = /^(.*)(History|Super)$/.exec(text) ?? [];
  if (ending) {
    const { lives, near } = twoStates(marked);
    const next = (stateAt) =>
      (ending === 'History' ? history : superb)(
        stateAt(0, 0),
        near.map(([dx, dy]) => stateAt(dx, dy)),
        lives((dx, dy) => stateAt(dx, dy) % 2),
      );
    return { states: ending === 'History' ? 7 : 26, next };
  }
  const [, map, ofMap] = /^(MAP(?:.{86}|.{22}|.{6}))\/(\d+)$/.exec(text) ?? [];
  const [, survival, birth, ofLists, suffix] = /^([^M/]*)\/([^/]*)\/(\d+)([VH]?)$/.exec(text) ?? [];
  const { lives } = twoStates(map ?? (ofLists ? `B${birth}/S${survival}${suffix}` : text));
  const states = Number(ofMap ?? ofLists ?? 2);
  const next = (stateAt) => {
    const [own, isAliveNext] = [stateAt(0, 0), lives((dx, dy) => Number(stateAt(dx, dy) === 1))];
    return own <= 1 && isAliveNext ? 1 : own === 0 ? 0 : (own + 1) % states;
  };
  return { states, next };
}

const modulo = (value, side) => (side ? ((value % side) + side) % side : value);

/** For a grid's suffix such as `K16*+1,14`: whether a place is on it, and the cell that is seen at one. */
export function naiveGrid(suffix) {
  const [, letter, w, twistsX, shiftX = 0, h = w, , shiftY = 0] =
    /^(.)(\d+)(\*)?([+-]\d+)?(?:,(\d+)(\*)?([+-]\d+)?)?$/.exec(suffix || 'P0,0');
  const [W, H, sx, sy] = [w, h, shiftX, shiftY].map(Number);
  const beyond = (value, side) => (!side ? 0 : value < 0 ? -1 : Number(value >= side));
  const seenAt = (u, v) => {
    const [outX, outY] = [beyond(u, W), beyond(v, H)];
    const [nearU, nearV] = [u - outX, v - outY];
    if (!outX && !outY) return [u, v];
    if (letter === 'P') return null;
    if (letter === 'T') return [u + outY * sx, v + outX * sy];
    if (letter === 'K' && twistsX) return outY ? [W - 1 - (sx && 1 - (W % 2)) - u, v] : [u, v];
    if (letter === 'K') return outX ? [u, H - 1 - (sy && 1 - (H % 2)) - v] : [u, v];
    if (outX && outY) return [nearU, nearV];
    return letter === 'S' ? [nearV, nearU] : outY ? [W - 1 - u, v] : [u, H - 1 - v];
  };
  return {
    size: [W, H],
    holds: ({ x, y }) => !beyond(x, W) && !beyond(y, H),
    seenAt: (u, v) => seenAt(u, v)?.map((value, axis) => modulo(value, axis ? H : W)),
  };
}

const pack = (x, y) => (y + 2048) * 4096 + x + 2048;
const unpack = (place) => ({ x: (place % 4096) - 2048, y: Math.floor(place / 4096) - 2048 });

/** Steps cells as they are stored, which under B0 is as their difference from the background. */
export function naiveStatesRun(cells, { next }, suffix, from, generations) {
  const grid = naiveGrid(suffix);
  const [W, H] = grid.size;
  const staysLit = next(() => 0) === 1 && next(() => 1) === 1;
  const backgroundAt = (generation) => (staysLit ? 1 : next(() => 0) * (generation % 2));
  let stored = new Map<number, number>(cells.map(({ x, y, state = 1 }) => [pack(x, y), state]));
  for (let generation = from; generation < from + generations; generation++) {
    const places = new Set<number>();
    for (const place of stored.keys()) {
      const { x, y } = unpack(place);
      places.add(place);
      for (const [dx, dy] of AROUND) places.add(pack(modulo(x + dx, W), modulo(y + dy, H)));
    }
    // Across a twist, any cell on the rim may have a neighbour far away.
    for (let x = 0; H && x < W; x++) places.add(pack(x, 0)).add(pack(x, H - 1));
    for (let y = 0; W && y < H; y++) places.add(pack(0, y)).add(pack(W - 1, y));
    const [before, after, now] = [backgroundAt(generation), backgroundAt(generation + 1), stored];
    stored = new Map();
    for (const place of places) {
      const { x, y } = unpack(place);
      const isInside = grid.holds({ x: x - 1, y: y - 1 }) && grid.holds({ x: x + 1, y: y + 1 });
      const state = next((dx, dy) => {
        if (isInside) return (now.get(place + dy * 4096 + dx) ?? 0) ^ before;
        const seen = grid.seenAt(x + dx, y + dy);
        return ((seen && now.get(pack(seen[0], seen[1]))) ?? 0) ^ before;
      });
      if (state !== after) stored.set(place, state ^ after);
    }
  }
  return [...stored].map(([place, state]) => ({ ...unpack(place), state }));
}
