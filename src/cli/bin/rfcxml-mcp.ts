#!/usr/bin/env node
import { launch } from '../launch';

launch('rfcxml-mcp', () => import('../rfcxml-mcp'));
