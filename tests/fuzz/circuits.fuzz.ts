import { anySearchedRule, searchedCircuits } from '../support/circuit-properties.ts';
import { fuzz } from './runs.ts';

fuzz('searched circuits give the tables of their rules', searchedCircuits(anySearchedRule, 1), 4000);
