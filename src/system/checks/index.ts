export { checkButton } from './button.js';
export { checkMachine, checkPort, checkService } from './machine.js';
export { checkPrinter } from './printer.js';
