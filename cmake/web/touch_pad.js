// The pad that is drawn for fingers. To the game it is one more gamepad.

/**
 * Each button's number in the Gamepad API's standard layout, and its label.
 * @type {Record<string, [number, string]>}
 */
const PAD_BUTTONS = {
    south: [0, "A"], east: [1, "B"], west: [2, "X"], north: [3, "Y"],
    left_shoulder: [4, "L"], right_shoulder: [5, "R"], back: [8, "\u2212"], start: [9, "+"],
};
const PAD_UP = 12, PAD_DOWN = 13, PAD_LEFT = 14, PAD_RIGHT = 15;
const DPAD_DEAD_ZONE = 0.2; // of its radius
const DPAD_SECTOR = Math.tan(Math.PI / 6); // a straight way is twice as wide as a diagonal

/** @typedef {{start: Element, x: number, y: number}} Finger */

/**
 * How far a finger is from the middle of the control that it first touched, in radii, up to 1.
 * @param {Finger} finger
 */
function leanOf(finger) {
    const box = finger.start.getBoundingClientRect();
    const x = (finger.x - box.left) / box.width * 2 - 1;
    const y = (finger.y - box.top) / box.height * 2 - 1;
    const excess = Math.max(Math.hypot(x, y), 1);
    return [x / excess, y / excess];
}

/** @param {number[]} lean */
function dpadWays([x, y]) {
    const leans = Math.hypot(x, y) > DPAD_DEAD_ZONE;
    return [leans && Math.abs(x) > Math.abs(y) * DPAD_SECTOR ? Math.sign(x) : 0,
            leans && Math.abs(y) > Math.abs(x) * DPAD_SECTOR ? Math.sign(y) : 0];
}

/**
 * Gives what the fingers do to the pad, and shows it.
 * @param {Finger[]} fingers
 * @returns {PadState}
 */
function feelPad(fingers) {
    let buttons = 0, stick = [0, 0];
    // A thumb may slide from one button to another.
    const touched = fingers.filter(finger => finger.start.id in PAD_BUTTONS)
                        .map(finger => document.elementFromPoint(finger.x, finger.y));
    for (const control of element("pad").querySelectorAll("div")) {
        if (control.id in PAD_BUTTONS) {
            if (control.classList.toggle("held", touched.includes(control)))
                buttons |= 1 << PAD_BUTTONS[control.id][0];
            continue;
        }
        const finger = fingers.find(each => each.start === control);
        const lean = finger ? leanOf(finger) : [0, 0];
        const [x, y] = control.id === "dpad" ? dpadWays(lean) : (stick = lean);
        if (control.id === "dpad")
            buttons |= +(y < 0) << PAD_UP | +(y > 0) << PAD_DOWN | +(x < 0) << PAD_LEFT |
                       +(x > 0) << PAD_RIGHT;
        control.style.setProperty("--lean-x", `${x}`);
        control.style.setProperty("--lean-y", `${y}`);
    }
    return [buttons, stick[0], stick[1]];
}

/**
 * It shows on a touch screen, and from a touch until a key is pressed.
 * @param {string[]} controls
 * @param {(state: PadState) => void} send
 */
function makeTouchPad(controls, send) {
    const pad = element("pad");
    for (const id of controls)
        pad.append(Object.assign(document.createElement("div"),
                                 {id, textContent: PAD_BUTTONS[id]?.[1] ?? ""}));
    /** @type {Map<number, Finger>} */
    const fingers = new Map();
    const feel = () => send(feelPad([...fingers.values()]));
    const letGo = () => {
        const held = fingers.size;
        fingers.clear();
        if (held)
            feel();
    };
    /** @param {PointerEvent} event */
    const follow = event => {
        const start = event.type === "pointerdown" ? /** @type {Element} */ (event.target)
                                                   : fingers.get(event.pointerId)?.start;
        if (!start)
            return;
        if (event.type === "pointerdown" || event.type === "pointermove")
            fingers.set(event.pointerId, {start, x: event.clientX, y: event.clientY});
        else
            fingers.delete(event.pointerId);
        feel();
    };
    pad.onpointerdown = window.onpointermove = window.onpointerup = window.onpointercancel = follow;
    // Or the browser would make mouse events of a tap, and zoom on two.
    pad.addEventListener("touchstart", event => event.preventDefault(), {passive: false});
    pad.hidden = !matchMedia("(pointer: coarse)").matches;
    addEventListener("pointerdown", event => pad.hidden &&= event.pointerType !== "touch");
    addEventListener("keydown", event => {
        if (event.target !== element("typing")) {
            letGo();
            pad.hidden = true;
        }
    });
    addEventListener("blur", letGo);
}
