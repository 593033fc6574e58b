#!/usr/bin/env node
import { launch } from '../minimum-versions';

launch('rfcxml-prefetch', () => import('../rfcxml-prefetch'));
