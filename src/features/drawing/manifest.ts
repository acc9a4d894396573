import {
  Circle,
  CirclePlus,
  Contrast,
  Eraser,
  PaintBucket,
  Slash,
  SprayCan,
  Square,
  type LucideIcon,
} from 'lucide-react';
import type { UiState } from '../../editor/state/ui-state.ts';
import type { StudioFeature } from '../../ui/feature.ts';

const picks = (name: string, label: string, icon: LucideIcon, keywords: string) => ({
  label,
  icon,
  keywords: `${keywords} brush tool`,
  isOn: ({ tool, drawingTool }: UiState) => tool === 'draw' && drawingTool === name,
});

/** The toolbox behind the Brush button, and all of its tools but the pencil. */
export const drawing = {
  id: 'drawing',
  commands: {
    lineTool: picks('lineTool', 'Line', Slash, 'straight ruler'),
    rectangleTool: picks('rectangleTool', 'Rectangle', Square, 'square shape frame'),
    ellipseTool: picks('ellipseTool', 'Ellipse', Circle, 'circle oval ring shape'),
    fillTool: picks('fillTool', 'Fill', PaintBucket, 'bucket flood'),
    sprayTool: picks('sprayTool', 'Spray', SprayCan, 'airbrush scatter'),
    eraserTool: picks('eraserTool', 'Eraser', Eraser, 'rubber'),
    nextDrawingTool: {
      label: 'Next drawing tool',
      keys: ['q', 'Shift+q'],
      labelsByKey: { q: 'Next drawing tool', 'Shift+q': 'Previous drawing tool' },
      help: { group: 'Draw', effect: 'Go through pencil, line, rectangle, ellipse, fill, spray and eraser' },
    },
    fillShapes: {
      label: 'Filled shapes',
      icon: Contrast,
      keys: ['Shift+t'],
      keywords: 'solid outline hollow',
      help: { group: 'Draw', effect: 'Filled or outlined rectangles and ellipses' },
      isOn: ({ fillsShapes }) => fillsShapes,
    },
    paintOnly: {
      label: 'Paint only: shapes, fill and spray never erase',
      icon: CirclePlus,
      isOn: ({ paintsOnly }) => paintsOnly,
    },
  },
  isNeeded: ({ hasToolbox }) => hasToolbox,
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
