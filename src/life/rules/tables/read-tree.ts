import { MAX_STATES } from '../rule.ts';
import type { Diagram } from './definition.ts';
import { DiagramBuilder } from './diagram-builder.ts';
import { MAX_DIAGRAM_ENTRIES, overLimit } from './limits.ts';
import { TREE_ORDERS } from './neighbourhoods.ts';
import { fail, quote, settingOn, wholeNumber, type RuleLine, type RuleSection } from './sections.ts';

interface TreeNode {
  readonly depth: number;
  readonly children: readonly number[];
}

function readHeader({ heading, lines }: RuleSection) {
  const settings = new Map<string, { line: RuleLine; value: number }>();
  let length = 0;
  for (const line of lines) {
    const setting = settingOn(line);
    if (!setting) break;
    settings.set(setting[0].replace('bour', 'bor'), { line, value: wholeNumber(setting[1].split(/\s/, 1)[0]) });
    length++;
  }
  const get = (key: string) => settings.get(key) ?? fail(heading, `The tree should give ${key} before its nodes.`);
  const read = (key: string, allowed: string, allows: (value: number) => boolean): number => {
    const { line, value } = get(key);
    return allows(value) ? value : fail(line, `${key} should be ${allowed}.`);
  };
  const states = read('num_states', `from 2 to ${MAX_STATES}`, (value) => value >= 2 && value <= MAX_STATES);
  const order = TREE_ORDERS[read('num_neighbors', '4 or 8', (value) => value in TREE_ORDERS)];
  const count = read('num_nodes', 'a number above 0', (value) => value > 0);
  const most = Math.floor(MAX_DIAGRAM_ENTRIES / states);
  const countLine = get('num_nodes').line;
  if (count > most) fail(countLine, overLimit(most, `nodes for a rule of ${states} states`));
  const body = lines.slice(length);
  if (body.length !== count) fail(countLine, `num_nodes is ${count}, but the tree has ${body.length}.`);
  return { states, order, body };
}

function readNode(line: RuleLine, states: number, earlier: readonly TreeNode[]): TreeNode {
  const stray = /[^\d\s]/.exec(line.text);
  if (stray) fail(line, `A node has ${quote(line.text.slice(stray.index))} where a number should be.`);
  const [depth, ...children] = line.text.split(/\s+/, states + 2).map(Number);
  if (children.length !== states) fail(line, `A node should have its depth and then ${states} numbers.`);
  if (depth === 0) fail(line, "A node's depth should be 1 or more.");
  for (const child of children) {
    if (depth === 1) {
      if (child >= states) fail(line, `There is no state ${child}: the last is ${states - 1}.`);
    } else if (child >= earlier.length) fail(line, `Node ${child} should come before the node that uses it.`);
    else if (earlier[child].depth !== depth - 1) {
      fail(line, `A node of depth ${depth} cannot use node ${child}, whose depth is ${earlier[child].depth}.`);
    }
  }
  return { depth, children };
}

/** Reads a `@TREE`, leaving out duplicate nodes and those that the root does not reach. */
export function readTree(section: RuleSection): { states: number; diagram: Diagram } {
  const { states, order, body } = readHeader(section);
  const nodes: TreeNode[] = [];
  for (const line of body) nodes.push(readNode(line, states, nodes));
  const root = nodes.length - 1;
  if (nodes[root].depth !== order.length) {
    fail(body[root], `The last node is the root, so its depth should be ${order.length}.`);
  }

  const builder = new DiagramBuilder(states, (cause) => fail(section.heading, cause));
  const places = new Int32Array(nodes.length).fill(-1);
  const placeOf = (index: number): number => {
    if (places[index] < 0) {
      const { depth, children } = nodes[index];
      places[index] = builder.node(depth, new Int32Array(depth === 1 ? children : children.map(placeOf)));
    }
    return places[index];
  };
  return { states, diagram: builder.finish(order, placeOf(root)) };
}
