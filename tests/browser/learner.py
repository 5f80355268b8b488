"""A newcomer in a tutorial, who presses wherever the ring is, and otherwise reads on."""

from playwright.sync_api import Page

from tests.browser.conftest import PATIENCE_SECONDS
from tests.browser.person import Person
from tests.browser.ti4_player import Player as ImperiumPlayer

SIGHT = """async (patience) => {
    const find = (selector) => document.querySelector(selector);
    const middle = (element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return [left + width / 2, top + height / 2];
    };
    function see() {
        if (find("[data-first-game]")) return { step: null };
        const step = find("main[data-step]:not([data-moving])")?.dataset.step;
        if (!step || !find("[data-pointer]")) return null;
        const control = find("[data-pointer].press") ?? find("[data-next]");
        const sequel = find(".end dialog[open] footer .primary")?.innerText.trim() ?? null;
        return { step, at: middle(control), slip: !!find(".tutor em"), sequel };
    }
    // The ring follows the page a frame behind, so a sight counts once it has lasted.
    let [last, lasted] = [null, 0];
    for (const end = Date.now() + patience; Date.now() < end; ) {
        await new Promise(requestAnimationFrame);
        const now = JSON.stringify(see());
        [last, lasted] = [now, now === last ? lasted + 1 : 0];
        if (lasted >= 2 && now !== "null") return JSON.parse(now);
    }
    throw new Error(`The step ${find("main")?.dataset.step} points at nothing that is in sight.`);
}"""
MOST_PRESSES = 8


class Learner(Person):
    plain_words = ImperiumPlayer.plain_words

    def __init__(self, page: Page, game: str) -> None:
        super().__init__(page)
        self.game = game

    def sight(self) -> dict:
        return self.page.evaluate(SIGHT, PATIENCE_SECONDS * 1000)

    def learn(self, until: str | None = None) -> list[str]:
        """Up to a step, or to the offer of a first game. Gives the steps on the way."""
        steps: list[str] = []
        presses = 0
        while (sight := self.sight())["step"] != until:
            step = sight["step"]
            assert not sight["slip"], f"The move that {step} points at was turned back."
            assert sight["sequel"] in (None, "Play a first game", "Zagraj pierwszą partię")
            if step not in steps:
                if not steps or step.split("-")[0] != steps[-1].split("-")[0]:
                    self.check_screen()
                steps.append(step)
                presses = 0
            presses += 1
            assert presses <= MOST_PRESSES, f"What {step} points at leads nowhere."
            self.page.mouse.click(*sight["at"])
        return steps
