// All of the studio's styles, in the order of the cascade, for a host page. The site loads the features' later.
// Every selector names .lifecanvas or an lc- class, so nothing here reaches a host's page.
import './ui/styles/parts.css';
import './ui/styles/first-picture.css';
import './ui/styles/linked-figure.css';
import './features/styles.ts';
import './ui/styles/layouts.css';
import './ui/styles/print.css';
