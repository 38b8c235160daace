// Loaded ahead of a page's own scripts. It runs the page's tests and leaves their report as the document.
"use strict";

const harness = { tests: [], errors: [] };

addEventListener("error", (event) => harness.errors.push(event.message));
addEventListener("securitypolicyviolation", (event) => harness.errors.push(`blocked ${event.blockedURI}`));

function test(name, body) {
    harness.tests.push({ name, body });
}

function equal(actual, expected) {
    const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
    if (got !== wanted) throw new Error(`got ${got}, expected ${wanted}`);
}

function all(selector) {
    return [...document.querySelectorAll(selector)];
}

function one(selector) {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`nothing matches ${selector}`);
    return element;
}

function texts(selector) {
    return all(selector).map((element) => element.textContent.trim());
}

function press(key) {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

/** Lets queued events and timers run. */
function settle() {
    return new Promise((resolve) => setTimeout(resolve, 50));
}

addEventListener("load", async () => {
    if (harness.tests.length === 0) harness.errors.push("the file defines no test");
    test("the page needs no other file", () => {
        equal(all("[src]:not([data-harness]), link[href]:not([href^='data:'])").map((tag) => tag.outerHTML), []);
    });
    test("no script fails", () => equal(harness.errors, []));

    const report = [];
    for (const { name, body } of harness.tests) {
        try {
            await body();
            report.push(`ok - ${name}`);
        } catch (error) {
            report.push(`FAILED - ${name}: ${error.message}`);
        }
    }
    document.documentElement.textContent = `\n${report.join("\n")}\nend of report\n`;
});
