// The bundler finds every feature's style sheets, so a new feature is added to no list here.
import.meta.glob('./*/ui/*.css', { eager: true });
