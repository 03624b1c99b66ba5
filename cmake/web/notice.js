// What covers the game while it loads, and after it has ended or failed.

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** A reason that the player can be told. */
class Refusal extends Error {}

/** @param {number} fraction */
function showProgress(fraction) {
    /** @type {HTMLProgressElement} */ (element("progress")).value = fraction;
}

/**
 * @param {string} message
 * @param {string[]} details
 */
function showEnd(message, details) {
    element("message").textContent = message;
    element("details").textContent = details.join("\n");
    element("progress").hidden = true;
    element("notice").hidden = element("again").hidden = false;
    element("again").onclick = () => location.reload();
}
