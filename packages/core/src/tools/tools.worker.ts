import { serveSessions } from '../workers/serve-sessions.ts';
import { ToolSession } from './tool-session.ts';

serveSessions(() => new ToolSession());
