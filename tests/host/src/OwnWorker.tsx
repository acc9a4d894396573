import { LifeCanvas } from 'lifecanvas';
import 'lifecanvas/styles.css';
import workerUrl from 'lifecanvas/worker?url';

/** For a site whose CSP allows no worker from a blob. */
export default function OwnWorker() {
  return <LifeCanvas pattern="bo$2bo$3o!" createWorker={() => new Worker(workerUrl)} />;
}
