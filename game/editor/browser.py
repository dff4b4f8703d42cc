"""The lists of areas, rules, items and the rest of the pack. Only the rows in view are drawn."""

from functools import partial

from pygame import FRect

from game.editor import entry_edits, form_widgets
from game.editor.context import EditorContext
from game.editor.dialogs import ChoiceDialog
from game.editor.entries import Ref
from game.editor.form_widgets import NOTE, SLOT, TEXT
from game.editor.text_input import TextField
from game.pack.schema import SECTIONS
from game.view.palette import CREAM, EDGE, GOLD, MIST, ON_GOLD, ROSE, SKY, faded
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.menu import Scroll
from game.view.ui.shapes import Skin

_OWN_TABS = {"Areas": "areas", "Rules": "rules", "Items": "items"}
_TABS = {
    **{tab: (section,) for tab, section in _OWN_TABS.items()},
    "Pack": tuple(section for section in SECTIONS if section not in _OWN_TABS.values()),
}
_ICONS = {"": "book", "areas": "flag", "arcs": "journey", "emotions": "person"}
_SEARCHED = ("name", "action")
_ROW = 29


class Browser:
    """The left panel: tabs, a search box, the list of entries, and buttons to add and remove them."""

    def __init__(self, context: EditorContext) -> None:
        self.scroll = Scroll()
        self._context = context
        self._tab, self._query = "Areas", ""
        self._only_here = True
        self._followed: Ref | None = None
        self._listed: tuple[object, dict[Ref, int]] = None, {}

    def _open(self, tab: str) -> None:
        self._tab, self._query, self.scroll = tab, "", Scroll()
        area, rows = self._context.area, self._rows()
        if rows:
            self._context.choose(Ref("areas", area.id) if area and tab == "Areas" else next(iter(rows)))

    def search(self) -> None:
        self._context.keyboard.begin(TextField(self, self._query, partial(setattr, self, "_query")))

    def create(self) -> None:
        context, sections = self._context, _TABS[self._tab]
        choices = {Ref(it).what.capitalize(): partial(entry_edits.create, context, it) for it in sections}
        if len(choices) == 1:
            choices.popitem()[1]()
        else:
            context.app.push(ChoiceDialog(context.app, "New", "plus", choices))

    def step(self, rows: int) -> None:
        listed = self._rows()
        if listed:
            index = listed.get(self._context.chosen, -1) + rows
            self._context.choose(list(listed)[max(0, min(index, len(listed) - 1))])

    def _rows(self) -> dict[Ref, int]:
        """The listed entries and their indices. Cached between frames, as there may be tens of thousands."""
        context = self._context
        query = (context.keyboard.text if context.keyboard.at(self) else self._query).strip().casefold()
        here = context.area.id if context.area and self._tab == "Rules" and self._only_here else None
        key = (self._tab, query, here, context.worker.pack, context.worker.now.sources)
        if key != self._listed[0]:
            refs = [Ref()] * (self._tab == "Pack" and query in "settings") + [
                Ref(section, name)
                for section in _TABS[self._tab]
                for name, data in context.worker.ids(section).items()
                if query in _search_text(name, data) and self._applies(name, here)
            ]
            self._listed = key, {ref: index for index, ref in enumerate(refs)}
        return self._listed[1]

    def _applies(self, name: str, area: str | None) -> bool:
        rule = self._context.worker.pack.rules.get(name)
        return area is None or rule is None or rule.areas is None or area in rule.areas

    def _follow(self) -> None:
        """Switch tab, and clear the search if need be, to show an entry that was chosen elsewhere."""
        chosen = self._context.chosen
        if chosen != self._followed:
            self._followed = chosen
            self._tab = next((tab for tab, sections in _TABS.items() if chosen.section in sections), "Pack")
            if chosen not in self._rows():
                self._query = ""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self._follow()
        context, rows = self._context, self._rows()
        widgets.panel(canvas, rect, form_widgets.CARD)
        inner = rect.inflate(-20, -20)
        line = FRect(inner.topleft, (inner.width, 30))
        form_widgets.tabs(canvas, line, {tab: partial(self._open, tab) for tab in _TABS}, self._tab)
        self._draw_search(canvas, line := line.move(0, 38))
        if self._tab == "Rules":
            self._draw_filter(canvas, line := line.move(0, 34), len(rows))
        body = FRect(inner.x, line.bottom + 6, inner.width, inner.bottom - line.bottom - 44)
        refs, faulty = list(rows), {fault.ref for fault in context.faults}
        for index, row in self.scroll.rows(canvas, body, len(refs), _ROW, rows.get(context.chosen)):
            self._draw_row(canvas, refs[index], row, refs[index] in faulty)
        if not rows:
            canvas.text("Nothing here", (body.centerx, body.y + 20), TEXT, MIST, "center")
        self._draw_buttons(canvas, FRect(inner.x, inner.bottom - 32, inner.width, 32))

    def _draw_search(self, canvas: Canvas, rect: FRect) -> None:
        if self._context.keyboard.at(self):
            self._context.keyboard.draw(canvas, rect)
        else:
            canvas.box(rect, SLOT._replace(edge=MIST) if canvas.hotspot(rect, self.search) else SLOT)
            words, colour = (self._query, CREAM) if self._query else ("Search", MIST)
            canvas.text(words, (rect.x + 8, rect.centery), TEXT, colour, width=rect.width - 36)
        canvas.icon("search", (rect.right - 16, rect.centery), 15, MIST)

    def _draw_filter(self, canvas: Canvas, rect: FRect, count: int) -> None:
        area = self._context.area
        form_widgets.tick_box(canvas, (rect.x + 4, rect.centery), self._only_here)
        canvas.hotspot(rect, partial(setattr, self, "_only_here", not self._only_here))
        number = canvas.text(f"{count:,}", rect.midright, NOTE, MIST, "midright")
        words = f"Only in {area.name if area else 'this area'}"
        canvas.text(words, (rect.x + 30, rect.centery), NOTE, CREAM, width=number.x - rect.x - 36)

    def _draw_row(self, canvas: Canvas, ref: Ref, row: FRect, faulty: bool) -> None:
        context = self._context
        pointed, lit = canvas.hotspot(row, partial(context.choose, ref)), ref == context.chosen
        if lit or pointed:
            canvas.box(row.inflate(0, -2), widgets.LIT if lit else Skin(faded(MIST, 0.12), None, 10))
        mark, right = (row.x + 16, row.centery), row.right - 8
        planned = context.puzzle.rules if context.puzzle else ()
        if faulty:
            canvas.icon("warning", mark, 17, ON_GOLD if lit else ROSE)
        elif ref.section == "items" and ref.id in context.sprites.pack.items:
            canvas.image(context.sprites.icon(ref.id, canvas.px(24)), mark)
        elif ref.section == "rules" and ref.id in planned:
            form_widgets.number(canvas, mark, planned.index(ref.id) + 1, SKY)
        elif ref.section == "rules":
            canvas.circle(mark, 2.5, ON_GOLD if lit else EDGE)
        else:
            canvas.icon(_ICONS.get(ref.section, "spark"), mark, 17, ON_GOLD if lit else GOLD)
        if self._tab == "Pack" and ref.section:
            right = (
                canvas.text(ref.what, (right, row.centery), NOTE, ON_GOLD if lit else MIST, "midright").x - 6
            )
        x = row.x + 34
        canvas.text(ref.id or "Settings", (x, row.centery), TEXT, ON_GOLD if lit else CREAM, width=right - x)

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        context = self._context
        editable = bool(context.chosen.section) and context.chosen in self._rows()
        new, copy, remove = form_widgets.split(rect, 3, 4)
        wide = rect.width > 225
        copy.inflate_ip(16, 0)
        new.width, remove.width, remove.x = new.width - 8, remove.width - 8, remove.x + 8
        form_widgets.button(canvas, new, "New", self.create, "plus" * wide)
        edits = (copy, "Duplicate", entry_edits.duplicate), (remove, "Delete", entry_edits.delete)
        for cell, label, edit in edits:
            form_widgets.button(canvas, cell, label, partial(edit, context) if editable else None)


def _search_text(name: str, data: object) -> str:
    labels = [str(data.get(key) or "") for key in _SEARCHED] if isinstance(data, dict) else []
    return "\n".join([name, name.replace("_", " "), *labels]).casefold()
