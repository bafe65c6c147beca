"""Installing, zipping, removing and starting a pack, each with its questions and its notice."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.checking.packs import (
    Findings,
    is_about_a_picture,
    pack_findings,
    problems_in,
    warnings_in,
)
from game.content import installing
from game.content.errors import BadFile, plain
from game.content.files import cause_of, stem_for
from game.content.limits import MOST_TITLE
from game.content.packs import Pack, installed_paths, open_pack, pack_holding
from game.content.problems import Problem
from game.editor import new_pack
from game.engine.templates import say
from game.manifest import manifests
from game.ui.destinations import ToGallery, ToNewGame, ToPacks
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message, explain
from game.ui.kit.file_picking import pick_file
from game.ui.kit.jobs import Report
from game.ui.kit.palette import RED
from game.ui.kit.sheets import NameSheet, Offer, Picker
from game.ui.kit.working import Working

_MOST_WARNINGS = 5


def contents(pack: Pack) -> str:
    template = "{tasks:# task|# tasks} and {lessons:# lesson|# lessons}"
    return say(template, tasks=len(pack.levels), lessons=len(pack.lessons))


def _check_then(
    app: App,
    path: Path,
    refusal: str,
    then: Callable[[Pack, list[Problem]], None],
    opener: Callable[[Path], Pack] = open_pack,
) -> None:
    """Checks a pack. Shows its problems if it has any, or else calls `then` with its warnings."""
    try:
        pack = opener(path)
    except BadFile as bad:
        explain(app, refusal, bad)
        return

    def done(checked: list[Findings]) -> None:
        if problems := problems_in(checked):
            explain(app, refusal, BadFile(str(path), problems))
        else:
            then(pack, warnings_in(checked))

    def check(report: Report) -> list[Findings]:
        checked = []
        for findings in pack_findings(pack):
            checked.append(findings)
            report(findings.file)
        return checked

    app.open(Working(app, f"Checking {pack.name}", check, done, can_cancel=True))


def install(app: App, path: Path) -> None:
    then = partial(_ask_to_replace, app)
    _check_then(app, path, "That pack was not installed", then, installing.to_install)


def pick_to_install(app: App) -> None:
    title = "Choose a pack's zip, or its pack.toml"
    pick_file(app, title, "Packs", (".zip", ".toml"), lambda p: install(app, pack_holding(p) or p))


def _ask_to_replace(app: App, pack: Pack, warnings: list[Problem]) -> None:
    show = partial(_show, app, pack, warnings)

    def copy() -> None:
        title = f"Installing {pack.name}"
        app.open(Working(app, title, lambda _: installing.install(pack), lambda _: show()))

    if installing.is_installed(pack):
        show()
    elif installed_paths(pack.name):
        words = f"You have one called {pack.name}. It will move to {installing.removed_folder()}"
        choices = [Button("Keep mine", main=True), Button("Replace", copy)]
        app.open(Message(app, "Replace that pack?", words, choices))
    else:
        copy()


def _show(app: App, pack: Pack, warnings: list[Problem]) -> None:
    app.notify(f"{pack.title} is installed, with {contents(pack)}.")
    app.go(ToNewGame(f"{pack.name}/{next(iter(pack.levels))}") if pack.levels else ToPacks())
    if warnings:
        title = say("Installed, with {n:# warning|# warnings}", n=len(warnings))
        app.open(Message(app, title, _listed(warnings)))


def _listed(warnings: list[Problem]) -> str:
    """Returns the first few warnings as text, with those about pictures first."""
    ordered = sorted(warnings, key=lambda each: not is_about_a_picture(each))
    lines = [plain(str(each)) for each in ordered[:_MOST_WARNINGS]]
    if more := len(warnings[_MOST_WARNINGS:]):
        lines.append(f"Open, on the Packs screen, shows these and {more} more.")
    return "\n\n".join(lines)


def zip_up(app: App, path: Path) -> None:
    def write(pack: Pack, warnings: list[Problem]) -> None:
        def work(report: Report) -> Path:
            installing.write_zip(pack, zipped := installing.zip_path(pack))
            return zipped

        def done(zipped: Path) -> None:
            words = f"{zipped}\n\nA friend can drop this file on their window."
            if warnings:
                words += f"\n\n{_listed(warnings)}"
            app.open(Message(app, "The pack is zipped", words))

        app.open(Working(app, f"Zipping {pack.name}", work, done))

    _check_then(app, path, "Mend these before you zip it", write)


def ask_to_remove(app: App, name: str, then: Callable[[], None]) -> None:
    def remove() -> None:
        try:
            installing.remove(name)
        except OSError as error:
            app.notify(f"It could not be removed: {cause_of(error)}.")
        then()

    words = (
        f"Its tasks and lessons go, and saved games open with plain faces. "
        f"Its files move to {installing.removed_folder()}"
    )
    choices = [Button("Keep it", main=True), Button("Remove", remove)]
    app.open(Message(app, f"Remove {name}?", words, choices, RED))


def make_editable(app: App, pack: Pack, then: Callable[[Path], None]) -> None:
    app.open(Working(app, f"Copying {pack.name}", lambda _: installing.editable_copy(pack), then))


def ask_for_new(app: App) -> None:
    def note(title: str) -> tuple[str, bool]:
        cause = new_pack.title_problem(title)
        return cause or f"It goes in your packs folder as {stem_for(title)}", not cause

    def start(planet: str, title: str) -> None:
        try:
            app.go(ToGallery(new_pack.start_empty_pack(title, planet)))
        except (OSError, ValueError) as error:
            app.open(Message(app, "It was not started", f"{cause_of(error)}.", accent=RED))

    def ask_name(planet: str) -> None:
        done = partial(start, planet)
        app.open(NameSheet(app, "Name the pack", "My Box", MOST_TITLE, "Start", done, note))

    offers = [Offer(each.title, "", partial(ask_name, name)) for name, each in manifests().items()]
    app.open(Picker(app, "Whose rules does it use?", lambda: offers))
