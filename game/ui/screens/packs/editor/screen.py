"""The editor: a card, large, beside its form. Every edit is saved as it is made."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.errors import BadFile
from game.content.problems import Key, Problem
from game.content.shapes import (
    ChoiceShape,
    FlagShape,
    NumberShape,
    PhraseShape,
    PictureShape,
    TableShape,
    TextShape,
)
from game.editor.authoring import cards, edits, tasks, typed_rules
from game.editor.authoring.forms import BY_HAND, Field, PackForm
from game.editor.authoring.values import Address, Documents
from game.editor.position import Position
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point
from game.ui.kit.dialog import Button, Message, explain
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, grid
from game.ui.kit.keys import DIRECTIONS
from game.ui.kit.magnify import body_zoom
from game.ui.kit.palette import MUTED, RED
from game.ui.kit.stack import Unsaved
from game.ui.kit.text import SMALL, SMALL_BOLD
from game.ui.kit.text_area import TextArea
from game.ui.kit.widgets import heading, line, sheet
from game.ui.screens.packs.editor import choosing, controls, titles, trying
from game.ui.screens.packs.editor.newest import Newest
from game.ui.screens.packs.editor.pages import EditorPage, Typing, page_of, warnings_of
from game.ui.screens.packs.editor.photos.taking import Taking, can_take
from game.ui.screens.packs.editor.phrases import PhraseSheet
from game.ui.screens.packs.editor.pictures import ArtChooser
from game.ui.screens.packs.editor.preview import CardPreview
from game.ui.screens.packs.editor.rows import Rows, field_id
from game.ui.screens.packs.editor.scrolling import ScrollingScreen
from game.ui.screens.packs.keeping import Keeper
from game.ui.screens.packs.remarks import remark

_HEAD, _PREVIEW = 74, 0.33
_TRY, _COPY, _UNDO, _REDO = "ctrl+t", "ctrl+d", "ctrl+z", "ctrl+y"
_CHANGE_IT = "You can give that card your own text and picture, for this pack alone."
_QUIET = 0.5
"""The seconds after a letter is typed at which warnings are looked for, which takes a while."""


class EditorScreen(ScrollingScreen):
    waits_for_art = False
    fits_large_text = True
    has_notices_below = True

    def __init__(
        self, app: App, keeper: Keeper, form: PackForm, left: Callable[[Address], None]
    ) -> None:
        """`left` is told where the editor was when it closes."""
        super().__init__(app)
        self._keeper, self._draft, self._left = keeper, keeper.draft, left
        self._page = page_of(form)
        self._typing: Typing | None = None
        self._typed = Newest(self._take_typed)
        self._warnings: list[Problem] = []
        self._checked = Newest(self._take_warnings)
        self._check_at: float | None = app.now
        self._wanted: set[str] = set()
        """The fields that have been asked for, and so are on show even while they are empty."""
        self._by_arrows: set[str] = set()
        self._room: dict[Key, float] = {}
        self._preview = CardPreview()
        self._status = ""
        self._stop = 0
        """How far down the form's stops the focus is."""

    @property
    def form(self) -> PackForm:
        return self._page.form

    # Editing

    def apply(self, documents: Documents, focus: str = "", place: Address | None = None) -> None:
        self._draft.change(documents)
        self._read(place or self.form.place)
        self.focus = focus or self.focus

    def go_to(self, place: Address) -> None:
        self._read(place)

    def _read(self, place: Address) -> None:
        """Shows a place as the draft has it now, or else the nearest place that it still has."""
        was, self._typing = self.form.place, None
        try:
            form = edits.nearest_form(self.form, self._draft, place)
        except BadFile as bad:
            form = None
            explain(self.app, "That cannot be edited", bad)
        if form is None:
            self._close()
            return
        if form.place != was:
            self.fields, self._wanted, self.scrolled, self._stop = {}, set(), 0, 0
            self.focus = self._way_in(form, was)
        if form.proof is not self.form.proof:
            self._warnings = []
        self._show(page_of(form), 0)

    @staticmethod
    def _way_in(form: PackForm, place: Address) -> str:
        """Returns the item of a form that leads to a place, if it has one."""
        parts = ((f, n, part) for f in form.fields.values() for n, part in enumerate(f.parts))
        return next((field_id(field, n) for field, n, part in parts if part == place), "")

    def _show(self, page: EditorPage, wait: float = _QUIET) -> None:
        self._page, self._check_at = page, self.app.now + wait
        self.refresh()

    def edited(self) -> None:
        if not (self._typing and self._typing.item_id == self.focus):
            self._finish_typing()
            named = (f for f in self.form.fields.values() if field_id(f) == self.focus)
            if (field := next(named, None)) is None:
                return
            self._typing = Typing(self.focus, self.form, field)
            self._wanted.add(field.name)
        self._typed.start(partial(self._typing.page, self.fields[self.focus].words))

    def _take_typed(self, page: EditorPage) -> None:
        self._draft.change(page.form.documents, run=self._typing)
        if page.refusal and page.refusal != self._page.refusal:
            self.app.announce(remark(page.refusal).words)
        self._show(page)

    def _finish_typing(self) -> None:
        self._typed.finish()
        if refusal := self._page.refusal:
            self.app.notify(f"That was not kept. {remark(refusal)}")
            self._page = self._page._replace(refusal=None)
        if self._typing:
            self._typing = None
            self.refresh()
        self._follow_draft()

    def _offer_built_in(self) -> bool:
        """Offers to open the built-in card whose name has been typed. Returns whether one has."""
        self._typed.finish()
        if not (refusal := self._page.refusal) or refusal.type is not cards.BUILT_IN:
            return False
        name = str(refusal.facts["name"])

        def change() -> None:
            documents, place = cards.built_in_instead(self.form, name)
            self._page = self._page._replace(refusal=None)
            self.apply(documents, place=place)

        choices = [Button("Type another name"), Button("Change that card", change, main=True)]
        self.app.open(Message(self.app, remark(refusal).words.rstrip("."), _CHANGE_IT, choices))
        return True

    def _follow_draft(self) -> None:
        """Reads the form afresh if the pack has changed under it, so that no edit undoes that."""
        form, draft = self.form, self._draft
        if draft.documents != form.documents or draft.pack.art != form.pack.art:
            self._read(form.place)

    def _save(self) -> bool:
        """Saves at once. Returns whether the editor is still on top, with nothing to be asked."""
        self._keeper.save()
        self._follow_draft()
        return self.app.top is self

    def _take_warnings(self, found: tuple[PackForm, list[Problem]]) -> None:
        if found[0] is self.form:
            self._warnings = found[1]
            self.refresh()

    def tick(self, seconds: float) -> bool:
        self._typed.poll()
        self._checked.poll()
        if self._typed.is_busy:
            return True
        if self.app.top is self:
            self._keeper.tick()
            self._follow_draft()
        if self._check_at is not None and self.app.now >= self._check_at:
            form, self._check_at = self.form, None
            self._checked.start(lambda: (form, warnings_of(form)))
        if self._status != self._saving_words():
            self.refresh()
        return False

    # What the rows ask for

    def text_box(self, field: Field, words: str, at: FRect) -> Item:
        item_id, shape = field_id(field), field.shape
        box = self.fields.get(item_id)
        is_typed = self._typing and self._typing.item_id == item_id
        if box is None or (box.words != words and not is_typed):
            most = shape.most if isinstance(shape, TextShape) else 6
            is_long = isinstance(shape, TextShape) and shape.has_lines and field.name != "name"
            box = (TextArea if is_long else TextField)(field.label, words, most)
            self.fields[item_id] = box
        if isinstance(box, TextArea):
            at = at.move_to(h=box.height(at.w, self.app.view.scale))
        return self.field(item_id, at)

    def refusal(self, field: Field) -> Problem | None:
        return (
            self._page.refusal if self._typing and self._typing.field.name == field.name else None
        )

    def want(self, *fields: Field) -> None:
        field = fields[0]
        shape = field.entry or field.shape
        if fields[1:] or not isinstance(shape, TableShape | PhraseShape | PictureShape):
            self._wanted |= {each.name for each in fields}
            self.focus = field_id(field)
        if fields[1:]:
            return
        if isinstance(shape, TableShape):
            self.add_part(field)
        elif isinstance(shape, FlagShape):
            self.apply(self.form.setting(field, True))
        elif isinstance(shape, PhraseShape):
            self.find_phrase(field, 0)
        elif isinstance(shape, PictureShape):
            self.choose(field)
        elif field.name == BY_HAND:
            self.apply(self.form.all_by_hand())
        elif isinstance(shape, ChoiceShape):
            self.refresh()
            if self.item(field_id(field)):
                self.choose(field)

    def add_part(self, field: Field) -> None:
        documents, place = edits.adding(self.form, field)
        self.apply(documents, place=place)

    def remove_part(self, field: Field, index: int) -> None:
        self.apply(edits.removing(self.form, field, index))

    def find_phrase(self, field: Field, index: int, typed: str = "") -> None:
        if isinstance(field.entry, NumberShape):
            choosing.choose_number(self.app, self.form, field, index, self.apply)
            return
        if not isinstance(field.entry, PhraseShape):
            self.apply(self.form.putting(field, index, []))
            return

        def now() -> Field:
            return self.form.fields[field.name]

        def pick(spelling: str, words: str) -> None:
            focus = field_id(field, index if index < len(field.entries) else "add")
            self.apply(typed_rules.with_rule(self.form, now(), index, spelling, words), focus)

        def moment(words: str) -> str:
            when = typed_rules.moment_in(self.form, now(), words)
            return when and self.form.fields["when"].said(when)

        def by_hand(words: str) -> None:
            form = self.form.by_hand_form(now())
            assert form is not None
            focus = (
                field_id(field, index) if field.takes_by_hand else field_id(form.fields[BY_HAND])
            )
            self.apply(self.form.by_hand(now(), words, index), focus, form.place)

        def make(then: Callable[[str], None]) -> None:
            choosing.make_named(self.app, self.form, self.apply, then)

        words = str(field.entries[index]) if index < len(field.entries) else typed
        keep = by_hand if self.form.by_hand_form(field) else None
        self.app.open(PhraseSheet(self.app, now, words, pick, moment, keep, make))

    def choose(self, field: Field) -> None:
        def pick(name: str) -> None:
            self._keeper.pictures.adopt(self.form)
            self.apply(self.form.setting(field, name), field_id(field))

        if isinstance(field.shape, PictureShape):
            kind = self.form.place.card[0] if self.form.place.card else "objective"
            if self._save():
                taking = Taking(self.app, self._keeper, self.form, self.apply, field.name)
                self.app.open(ArtChooser(self.app, taking, kind * (field.name == "picture"), pick))
        else:
            choosing.choose(self.app, lambda: self.form, field.name, self.apply)

    def toggle_deck(self) -> None:
        if cards.needs_room(self.form):
            choosing.make_room(self.app, self.form, self.apply)
        else:
            self.apply(cards.toggled_in_deck(self.form))

    def take_picture(self, path: Path) -> None:
        self._finish_typing()
        if not self._save():
            return
        if can_take(whole := self.form.at(self.form.place.whole)):
            Taking(self.app, self._keeper, whole, self.apply).take(path)
        else:
            self.app.notify("This has no picture. Open a card or an objective that can have one.")

    def lay_map(self) -> None:
        def done(position: Position) -> None:
            self.apply(tasks.with_map(self._draft.documents, self.form.place.file, position))
            self._save()

        if self._save():
            trying.lay_map(self.app, self.form, done, self.go_to)

    # The buttons at the top

    def _try(self) -> None:
        if self._save():
            trying.try_out(self.app, self.form, self.go_to)

    def _copy(self) -> None:
        documents, place = edits.copied(self.form)
        self.apply(documents, place=place)
        self.app.notify("This is the copy.")

    def _delete(self) -> None:
        form, name = self.form, titles.title(self.form)
        self.apply(
            edits.deleted(form),
            place=form.place.whole if form.place.card else Address(form.place.file),
        )
        undone = "is as it is built in again" if form.is_built_in else "is deleted"
        self.app.notify(f"{name} {undone}. Undo brings it back.")

    def _turn_back(self, step: Callable[[], None]) -> None:
        step()
        self._read(self.form.place)

    def back(self) -> None:
        if place := edits.way_up(self.form):
            self.apply(edits.tidied(self.form), place=place)
        else:
            self._close()

    def _close(self) -> None:
        if self not in self.app.screens:
            return
        self._keeper.save()
        self.app.close(self)
        self._left(self.form.place)

    def unsaved(self) -> Unsaved | None:
        self._finish_typing()
        return self._keeper.unsaved()

    def _commands(self) -> dict[str, Callable[[], None] | None]:
        draft, place = self._draft, self.form.place
        undo = partial(self._turn_back, draft.undo) if draft.can_undo else None
        redo = partial(self._turn_back, draft.redo) if draft.can_redo else None
        return {
            **dict.fromkeys(commands.UNDO.also, undo),
            **dict.fromkeys(commands.REDO.also, redo),
            _TRY: None if place.is_setting else self._try,
            _COPY: self._copy if not place.is_setting and place == place.whole else None,
        }

    # Input

    def key(self, name: str) -> None:
        self.sync()
        field = None if self.app.by_pad else self.fields.get(self.focus)
        if field and self._edit(lambda field: field.key(name)):
            return
        if (field and len(name) == 1) or (name in ("enter", "tab") and self._offer_built_in()):
            return
        self._finish_typing()
        self.sync()
        if name in (known := self._commands()):
            if command := known[name]:
                command()
        elif name == commands.SAVE.key:
            self._save()
        elif name == "delete" and (remove := self.item(f"{self.focus}:close")):
            self.activate(remove)
        elif name in ("page up", "page down"):
            self.wheel(5 if name == "page up" else -5)
        elif not (name in DIRECTIONS and self.steer(name)):
            super().key("tab" if field and name == "enter" else name)

    def typed(self, words: str) -> None:
        if field := self._phrases_in_focus():
            if words.strip():
                self.find_phrase(field, len(field.entries), words)
        else:
            super().typed(words)

    def _phrases_in_focus(self) -> Field | None:
        """Returns the list of phrases whose last row has the focus, where typing adds to it."""
        lists = (f for f in self.form.fields.values() if isinstance(f.entry, PhraseShape))
        return next((field for field in lists if field_id(field, "add") == self.focus), None)

    def typing_at(self) -> FRect | None:
        item = self.item(self.focus) if self._phrases_in_focus() else None
        return item.box if item else super().typing_at()

    def pointer_down(self, point: Point) -> None:
        item = self.item_at(point)
        if item is None or item.id != self.focus:
            self._typed.finish()
            is_on_form = not (item and item.id.startswith(("choice:", "tool:")))
            if is_on_form and self._offer_built_in():
                return
        super().pointer_down(point)

    def activate(self, item: Item) -> None:
        if item.id not in self.fields:
            self._finish_typing()
            super().activate(self.item(item.id) or item)

    def question(self) -> Hashable:
        return self.form.place

    def tab_stops(self) -> list[Item]:
        return [i for i in self.arrow_stops() if i.id == self.focus or i.id not in self._by_arrows]

    def arrow_stops(self) -> list[Item]:
        return super().tab_stops()

    # Layout

    def _saving_words(self) -> str:
        trouble = self._keeper.trouble
        return f"Not saved: {trouble}" if trouble else "Saving…" if self._draft.unsaved else "Saved"

    def large_zoom(self) -> float:
        return round(body_zoom(self.app.view.text_zoom), 2)

    def build(self) -> list[Item]:
        page = self.app.view.area.inflate(-24, -24)
        inside = page.inflate(-44, -28)
        body = inside.move_to(y=inside.y + _HEAD, h=inside.h - _HEAD)
        if self.form.place.is_setting:
            shown, right = [], body.inflate(-body.w / 4, 0)
        else:
            left = body.move_to(w=body.w * _PREVIEW)
            shown = self._preview.items(self.form, self._page.level, left)
            right = body.move_to(x=left.right + 28, w=body.w - left.w - 28)
        rows = self._rows(right)
        if not self.focus.startswith(("choice:", "tool:")) and self._refocus(rows):
            rows = self._rows(right)
        self._by_arrows, self._room = rows.by_arrows, rows.room
        return [sheet(page), *shown, *self.column(rows.items, right), *self._head(inside)]

    def _refocus(self, rows: Rows) -> bool:
        """Moves the focus if its item has gone: within its field, or else to the same place."""
        was, stops = self.focus, [item.id for item in rows.items if item.press]
        if was not in stops:
            own = [s for s in stops if s.startswith(f"{was}:") and s not in rows.by_arrows]
            self.focus = next(iter(own or stops[self._stop :] or stops[-1:]), "")
        self._stop = stops.index(self.focus) if stops else 0
        return self.focus != was

    def _rows(self, area: FRect) -> Rows:
        held, scale = self._room if self._typing else None, self.app.view.scale
        return Rows(self, self.form, self._warnings, self._wanted, area, scale, held)

    def _head(self, inside: FRect) -> list[Item]:
        form, known = self.form, self._commands()
        choices = [Button("Back" if edits.way_up(form) else "Done", self.back)]
        choices[:0] = [Button("Try it", self._try, main=True)] * (not form.place.is_setting)
        if known[_COPY]:
            can_delete = not form.place.card or form.is_in_file
            delete = Button(
                "Restore" if form.is_built_in else "Delete", self._delete if can_delete else None
            )
            choices[:0] = [Button("Copy", self._copy), delete]
        row = FRect(0, inside.y, 96 * len(choices), 38).move_to(right=inside.right)
        buttons = list(map(Button.item, choices, grid(row, len(choices))))
        for item in buttons:
            if key := {"Try it": _TRY, "Copy": _COPY}.get(item.label):
                item.detail = Detail(item.label, key=key)
        tools = controls.history_tools(row.move_to(x=row.x - 84, w=76), known[_UNDO], known[_REDO])
        self._status = self._saving_words()
        below = FRect(inside.x, inside.y + 42, inside.w * 0.4, 20)
        status = below.move_to(x=below.right, w=inside.w - below.w)
        return [
            heading(titles.title(self.form), inside.move_to(w=row.x - 96 - inside.x, h=40)),
            line(titles.trail(self.form), below, SMALL_BOLD, MUTED),
            line(self._status, status, SMALL, RED if self._keeper.trouble else MUTED, "right"),
            *tools,
            *buttons,
        ]
