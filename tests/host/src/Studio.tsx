import { LifeCanvas } from 'lifecanvas';
import 'lifecanvas/styles.css';

export default function Studio() {
  return <LifeCanvas pattern="bo$2bo$3o!" />;
}
