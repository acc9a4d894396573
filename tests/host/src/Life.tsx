import { LifeCanvas } from 'lifecanvas';
import 'lifecanvas/styles.css';
import { useLocation, useNavigate } from 'react-router';

export default function Life() {
  return <LifeCanvas storageKey="school.life" location={useLocation()} onNavigate={useNavigate()} />;
}
