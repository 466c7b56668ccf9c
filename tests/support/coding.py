"""Writing code in the site's pages."""

from playwright.sync_api import expect

from tests.support.lab import PATIENCE

# From inside the page, which is quicker. Gives what the card shows, and the milliseconds that it took.
CHECK = """async (card, code) => {
  const [box, button] = ["textarea", "[name=check]"].map((selector) => card.querySelector(selector));
  box.value = code;
  const began = performance.now();
  button.click();
  await new Promise((done) => new MutationObserver(done).observe(button, { attributes: true }));
  const feedback = card.querySelector("[role=status]");
  return {
    time: performance.now() - began,
    status: feedback.className.replace("wb-feedback wb-", ""),
    words: feedback.querySelector(".wb-prose").innerHTML,
    remark: feedback.querySelector(".wb-remark")?.textContent.trim(),
  };
}"""


def check(card, code=None):
    """Put the code in the editor, press Check, and return the feedback once it is there."""
    if code is not None:
        card.locator("textarea").fill(code)
    card.locator("button[name=check]").click()
    expect(card.locator("button[name=check]")).not_to_have_attribute(
        "aria-disabled", "true", timeout=PATIENCE
    )
    return card.locator("[role=status]")
