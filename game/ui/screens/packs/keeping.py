"""Keeps a pack's edits saved, on a thread, and says what gets in the way."""

from __future__ import annotations

import errno

from game.content.packs import Pack
from game.editor.authoring.draft import Exchange, PackDraft
from game.editor.authoring.new_pictures import NewPictures
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message
from game.ui.kit.jobs import BackgroundJob
from game.ui.kit.stack import Unsaved

_EVERY = 0.5
"""The seconds between two looks at the files, and from the last edit to its saving."""
_CLASH = (
    "Another program has changed something that you changed here too. "
    "Its version is the one on show. Redo also brings yours back."
)


class Keeper:
    def __init__(self, app: App, pack: Pack) -> None:
        self._app, self.draft = app, PackDraft(pack)
        self.pictures = NewPictures()
        self._job: BackgroundJob[Exchange] | None = None
        self._seen, self._since = self.draft.documents, app.now

    def tick(self) -> None:
        if self._job and self._job.done:
            self._settle()
        elif self.draft.documents is not self._seen:
            self._seen, self._since = self.draft.documents, self._app.now
            if self.pictures.is_behind(self._seen):
                self.save()
        elif not self._job and self._app.now - self._since >= _EVERY:
            work = self.draft.exchange()
            self._job = BackgroundJob(lambda _: work())

    def hurry(self) -> None:
        """Has the next tick begin to save, since no more is being typed."""
        self._seen, self._since = self.draft.documents, -_EVERY

    def _settle(self) -> None:
        if self._job:
            self.draft.settle(self._job.result())
        self._job, self._since = None, self._app.now
        if self.draft.clashed:
            self.draft.clashed = False
            choices = [Button("Keep theirs"), Button("Use mine", self.draft.redo, main=True)]
            self._app.open(Message(self._app, "That was changed outside", _CLASH, choices))

    def save(self) -> bool:
        """Saves at once, and returns whether every edit is in its file."""
        self._settle()
        self.pictures.restore(self.draft.documents)
        self.draft.save()
        self._settle()
        # A file that cannot be read may name a picture.
        if not (self.draft.unsaved or self.draft.troubles):
            self.pictures.withdraw(self.draft.documents)
        return not self.draft.unsaved

    @property
    def trouble(self) -> str:
        """Why an edit is not saved, if one cannot be."""
        troubles = self.draft.troubles
        return next((troubles[name] for name in self.draft.unsaved if name in troubles), "")

    def unsaved(self) -> Unsaved | None:
        is_pending = self._job or self.draft.unsaved
        return Unsaved("your changes", self._keep, keeps_itself=True) if is_pending else None

    def _keep(self) -> None:
        if not self.save():
            cause = self.trouble or next(iter(self.draft.troubles.values()), "The pack has changed")
            raise OSError(errno.EIO, f"{cause}. There is a copy in {self.draft.keep_aside()}")
