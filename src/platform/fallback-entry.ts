// A script of its own, which the site loads only where its usual worker cannot start.
import { bundledStarter, onThisThread } from './bundled-starter.ts';

// Over HTTP, whatever stopped the first worker would stop an inline one too, and log an error.
window.lifecanvasFallback = location.protocol === 'file:' ? bundledStarter : onThisThread;
