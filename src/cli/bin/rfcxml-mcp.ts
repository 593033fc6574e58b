#!/usr/bin/env node
import { launch } from '../minimum-versions';

launch('rfcxml-mcp', () => import('../rfcxml-mcp'));
