// The page's side of src/platform/web/page.h.

const FRAMES_MEASURED = 31;
const BUTTON_SHOWN_MS = 2500;

class Host {
    /** @type {Program | undefined} */
    program;
    /** The address of the game's pf_window, or 0. */
    owner = 0;
    wantsFullscreen = false;
    /** @type {AudioContext | undefined} */
    audio;
    hadGesture = false;
    /** @type {number[]} */
    frameTimes = [];
    rate = 60;
    field = /** @type {HTMLInputElement} */ (element("typing"));

    /** @param {string[]} padControls */
    constructor(padControls) {
        makeTouchPad(padControls, state => {
            if (this.owner)
                this.program?._pfi_web_take_touch_pad(this.owner, ...state);
        });
        for (const type of ["keydown", "mousedown", "pointerup", "touchend"])
            addEventListener(type, () => this.takeGesture(), true);
        addEventListener("pointerdown", () => window.focus()); // a touch gives an iframe none
        document.addEventListener("visibilitychange", () => this.followVisibility());
        element("canvas").oncontextmenu = element("pad").oncontextmenu = () => false;
        this.field.addEventListener("input", event => {
            if (!/** @type {InputEvent} */ (event).isComposing)
                this.sendText();
        });
        this.field.addEventListener("compositionend", () => this.sendText());
        this.offerFullscreen();
        try {
            navigator.getGamepads();
        } catch { // an iframe may be denied them
            navigator.getGamepads = () => [];
        }
    }

    /** Does what a browser allows only in answer to the player. */
    takeGesture() {
        this.hadGesture = true;
        this.audio?.resume();
        if (this.wantsFullscreen)
            this.setFullscreen(true);
        if (!this.field.hidden)
            this.field.focus();
    }

    /** A hidden page gets no frames, so the game stands still, and its sound must too. */
    followVisibility() {
        if (document.hidden)
            this.audio?.suspend();
        else
            this.audio?.resume();
    }

    /** The button shows for a while after a touch, or a move of the mouse near it. */
    offerFullscreen() {
        const button = element("fullscreen");
        let timer = 0;
        /** @param {PointerEvent} event */
        const show = event => {
            if (event.clientY > innerHeight / 4 || !document.fullscreenEnabled)
                return;
            button.hidden = false;
            clearTimeout(timer);
            timer = setTimeout(() => button.hidden = true, BUTTON_SHOWN_MS);
        };
        addEventListener("pointermove", show);
        addEventListener("pointerup", show);
        button.onmousedown = event => event.preventDefault(); // or it would take the keys
        button.onclick = () => this.setFullscreen(!document.fullscreenElement);
    }

    sendText() {
        for (const character of this.field.value) {
            const utf8 = new Uint32Array(1);
            new TextEncoder().encodeInto(character, new Uint8Array(utf8.buffer));
            this.program?._pfi_web_take_character(this.owner, utf8[0]);
        }
        this.field.value = "";
    }

    /** @param {number} owner */
    claim(owner) {
        this.owner ||= owner;
        element("notice").hidden = true;
        return this.owner === owner;
    }

    release() {
        this.owner = 0;
        this.setTyping(false);
        this.setFullscreen(false);
    }

    /** @param {(rate: number) => void} wake */
    nextFrame(wake) {
        requestAnimationFrame(time => {
            // A browser does not tell the display's rate, so it is taken from the usual frame.
            const times = this.frameTimes;
            if (times.push(time) > FRAMES_MEASURED) {
                const gaps = times.slice(1).map((each, i) => each - times[i]).sort((a, b) => a - b);
                const usual = gaps[gaps.length >> 1];
                const near = gaps.filter(gap => Math.abs(gap - usual) <= usual / 4);
                const seconds = near.reduce((sum, gap) => sum + gap) / 1000;
                this.rate = seconds ? Math.max(Math.round(near.length / seconds), 1) : this.rate;
                times.length = 0;
            }
            wake(this.rate);
        });
    }

    /** @param {boolean} on */
    setFullscreen(on) {
        this.wantsFullscreen = on && !document.fullscreenElement && !!document.fullscreenEnabled;
        if (this.wantsFullscreen) // if that is refused, the next gesture asks again
            document.documentElement.requestFullscreen().then(() => this.wantsFullscreen = false,
                                                              () => {});
        else if (!on && document.fullscreenElement)
            document.exitFullscreen();
        return !on || !!document.fullscreenEnabled;
    }

    /**
     * An unseen field takes the text, so that dead keys, input methods and phones' keyboards work.
     * @param {boolean} on
     */
    setTyping(on) {
        this.field.hidden = !on;
        this.field.value = "";
        if (on)
            this.field.focus();
        else
            this.field.blur();
    }

    /** @type {(index: number, low: number, high: number, seconds: number) => boolean} */
    rumble(index, low, high, seconds) {
        const motors = navigator.getGamepads()[index]?.vibrationActuator;
        const effect = {duration: seconds * 1000, strongMagnitude: low, weakMagnitude: high};
        motors?.playEffect("dual-rumble", effect).catch(() => {});
        return !!motors;
    }

    /**
     * It takes a moment to resume, and the sound of the first gesture itself must not be lost.
     * @param {AudioContext} audio
     */
    isHeard(audio) {
        this.audio = audio;
        return this.hadGesture || audio.state === "running";
    }
}
