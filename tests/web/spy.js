// Runs before a page's own scripts, so that a test can tell what the page does.

var spy = {
    /** @type {string[]} what the game has printed */
    lines: [],
    /** @type {string[]} errors that nothing caught */
    faults: [],
    /** @type {string[]} the codes of the keys that the browser was left to act on */
    passedKeys: [],
    /** @type {AudioContext | undefined} */
    audio: undefined,
    /** The loudest that each of these has been, and how many frames have been played. */
    heard: {left: 0, right: 0, difference: 0, frames: 0},

    /**
     * Stops the clock and the display. The function that it gives lets frames pass.
     * @returns {(frames: number) => void}
     */
    stopTime() {
        let now = 1000;
        /** @type {FrameRequestCallback[]} */
        const waiting = [];
        performance.now = () => now;
        window.requestAnimationFrame = callback => waiting.push(callback);
        return frames => {
            for (let i = 0; i < frames; i++) {
                now += 1000 / 60;
                waiting.splice(0).forEach(callback => callback(now));
            }
        };
    },
};

console.log = console.warn = (...parts) => void spy.lines.push(parts.join(" "));
addEventListener("error", event => spy.faults.push(event.message));
addEventListener("unhandledrejection", event => spy.faults.push(String(event.reason)));
addEventListener("keydown", event => setTimeout(() => {
    if (!event.defaultPrevented)
        spy.passedKeys.push(event.code);
}));

window.AudioContext = class extends AudioContext {
    constructor() {
        super();
        const ear = this.createScriptProcessor(4096, 2, 2);
        ear.connect(this.destination);
        ear.onaudioprocess = ({inputBuffer}) => {
            const heard = spy.heard, right = inputBuffer.getChannelData(1);
            inputBuffer.getChannelData(0).forEach((left, i) => {
                heard.left = Math.max(heard.left, Math.abs(left));
                heard.right = Math.max(heard.right, Math.abs(right[i]));
                heard.difference = Math.max(heard.difference, Math.abs(left - right[i]));
            });
            heard.frames += inputBuffer.length;
        };
        Object.defineProperty(this, "destination", {value: ear});
        spy.audio = this;
    }
};
