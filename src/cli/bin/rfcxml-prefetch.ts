#!/usr/bin/env node
import { launch } from '../launch';

launch('rfcxml-prefetch', () => import('../rfcxml-prefetch'));
