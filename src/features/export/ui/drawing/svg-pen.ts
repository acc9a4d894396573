// A pen that records what it draws as SVG elements.
import type { Pen } from '../../../../canvas/pen.ts';
import { hexColourOf } from '../../../../canvas/svg/cell-paths.ts';
import { scratchContext } from '../../../../canvas/theme.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
/** Matches the characters that XML has no way to write: most control characters, and halves of a surrogate pair. */
const NOT_IN_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
/** The weight, the size and the family of a font, as a canvas gives them back. */
const FONT = /^(?:(\w+) )?([\d.]+)px (.*)$/;
/** The baseline lies this many ems below the middle of a line. Few programs honour `dominant-baseline`. */
const BASELINE_EM = 0.33;
const TEXT_ANCHORS = { left: 'start', start: 'start', center: 'middle', right: 'end', end: 'end' };

type SvgAttributes = Readonly<Record<string, string | number | undefined>>;

export const svgNumber = (value: number, decimals = 2): number => Number(value.toFixed(decimals));

/** Makes an element. The document escapes its attributes and its text when it is written, so they stay text. */
export function svgElement(name: string, attributes: SvgAttributes, ...children: (Element | string)[]): Element {
  const element = document.createElementNS(SVG_NAMESPACE, name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(key, String(typeof value === 'number' ? svgNumber(value) : value));
  }
  element.append(...children.map((child) => (typeof child === 'string' ? child.replace(NOT_IN_XML, '') : child)));
  return element;
}

/** A canvas gives a colour back as #rrggbb, or as rgba(…) if it is translucent. Older programs read only the first. */
function paintOf(role: 'fill' | 'stroke', style: Pen['fillStyle']): SvgAttributes {
  const colour = typeof style === 'string' ? style : 'none';
  if (!colour.startsWith('rgba(')) return { [role]: colour };
  const channels = colour.slice('rgba('.length, -1).split(',').map(Number);
  return { [role]: hexColourOf(channels), [`${role}-opacity`]: channels[3] };
}

/**
 * Returns a pen that appends elements to `parent`. It is a real context with other drawing methods, so colours, fonts
 * and widths of text are read exactly as on a canvas.
 */
export function svgPen(parent: Element): Pen {
  const pen = scratchContext();
  let path = '';
  const at = (x: number, y: number) => `${svgNumber(x)} ${svgNumber(y)}`;
  const arcTo = (radius: number, x: number, y: number) => `A${at(radius, radius)} 0 0 1 ${at(x, y)}`;
  const methods: Partial<Pen> = {
    beginPath() {
      path = '';
    },
    moveTo(x, y) {
      path += `M${at(x, y)}`;
    },
    lineTo(x, y) {
      path += `L${at(x, y)}`;
    },
    arc(x, y, radius) {
      path += `M${at(x - radius, y)}${arcTo(radius, x + radius, y)}${arcTo(radius, x - radius, y)}z`;
    },
    roundRect(x, y, width, height, radius) {
      const right = x + width;
      const bottom = y + height;
      path += `M${at(x + radius, y)}L${at(right - radius, y)}${arcTo(radius, right, y + radius)}`;
      path += `L${at(right, bottom - radius)}${arcTo(radius, right - radius, bottom)}`;
      path += `L${at(x + radius, bottom)}${arcTo(radius, x, bottom - radius)}`;
      path += `L${at(x, y + radius)}${arcTo(radius, x + radius, y)}z`;
    },
    fill() {
      parent.append(svgElement('path', { d: path, ...paintOf('fill', pen.fillStyle) }));
    },
    stroke() {
      const line = { 'stroke-width': pen.lineWidth, 'stroke-linecap': pen.lineCap, 'stroke-linejoin': pen.lineJoin };
      parent.append(svgElement('path', { d: path, fill: 'none', ...paintOf('stroke', pen.strokeStyle), ...line }));
    },
    fillRect(x, y, width, height) {
      parent.append(svgElement('rect', { x, y, width, height, ...paintOf('fill', pen.fillStyle) }));
    },
    fillText(text, x, y) {
      const [, weight, size, family] = FONT.exec(pen.font) ?? [];
      const font = { 'font-weight': weight, 'font-size': Number(size), 'font-family': family };
      const place = { x, y: y + BASELINE_EM * Number(size), 'text-anchor': TEXT_ANCHORS[pen.textAlign] };
      const element = svgElement('text', { ...place, ...font, ...paintOf('fill', pen.fillStyle) }, text);
      element.setAttributeNS('http://www.w3.org/XML/1998/namespace', 'xml:space', 'preserve');
      parent.append(element);
    },
  };
  return Object.assign(pen, methods);
}
