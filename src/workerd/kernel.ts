// Cloudflare Workers refuse to compile bytes, and give an imported .wasm file as a compiled module.

import compiledModule from '../../kernel.wasm';
import { useCompiledModule } from '../kernel/instance.js';

useCompiledModule(compiledModule);
