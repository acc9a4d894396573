import uPlot from 'uplot';

window.lifecanvasPlot = uPlot;
