import { renderToString } from 'react-dom/server';
import { Figures } from './Figures.tsx';

console.log(renderToString(<Figures />));
