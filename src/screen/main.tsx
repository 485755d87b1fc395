import { render } from 'preact';
import { App } from './app.js';
import { watchGamepads } from './gamepad.js';
import { loadKeptMazes } from './mazes/kept.js';
import { watchBursts } from './press.js';
import { guardTaps } from './taps.js';
import './styles/base.css';
import './styles/layout.css';
import './styles/home.css';
import './styles/views.css';
import './styles/dialogs.css';
import './styles/print.css';

void loadKeptMazes();
watchBursts();
guardTaps();
watchGamepads();
render(<App />, document.body);
