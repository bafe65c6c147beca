"""A pack's edits, its files, and whatever else changes those files."""

import errno

import pytest

from game.content import installing
from game.content.documents import value_at
from game.content.packs import installed_paths, open_pack
from game.editor.authoring import draft as drafts
from game.editor.authoring.draft import PackDraft, can_edit
from game.editor.authoring.values import with_value
from tests.packs.packing import CARDS, box, folder, zipped

DUNES = ("cards", "node", "Dunes")
TEXT = f"# Mine.\n{CARDS}odd = 1  # no key of the game's\n"


@pytest.fixture
def file(tmp_path):
    return folder(tmp_path / "p", box(pack_toml=TEXT)) / "pack.toml"


def put(draft, key, value, run=None):
    cards = with_value(draft.documents["pack.toml"], (*DUNES, *key), value)
    draft.change({**draft.documents, "pack.toml": cards}, run)


def flavour(draft):
    return value_at(draft.documents["pack.toml"], *DUNES, "flavour")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ends", ["\n", "\r\n"])
def test_a_file_keeps_its_encoding_its_line_ends_and_what_is_not_known(file, encoding, ends):
    file.write_bytes(TEXT.replace("\n", ends).encode(encoding))
    put(draft := PackDraft(open_pack(file)), ("flavour",), "Sablé")
    draft.save()
    assert file.read_bytes() == f'{TEXT}flavour = "Sablé"\n'.replace("\n", ends).encode(encoding)


def test_undo_brings_back_the_very_text_and_a_run_of_typing_is_one_step(file):
    draft = PackDraft(open_pack(file))
    put(draft, (), None)
    draft.save()
    for words in ("S", "Sa", "Sand"):
        put(draft, ("flavour",), words, run="typing")
    draft.undo()
    draft.undo()
    draft.save()
    assert file.read_text() == TEXT and not draft.can_undo
    draft.redo()
    draft.redo()
    assert flavour(draft) == "Sand"


def test_a_change_outside_joins_the_typing_and_undo_leaves_it(file):
    put(draft := PackDraft(open_pack(file)), ("flavour",), "Mine")
    file.write_text(theirs := TEXT.replace("1 data", "2 data") + "# Theirs.\n")
    draft.save()
    assert all(words in file.read_text() for words in ("Mine", "2 data", "# Theirs."))
    draft.undo()
    draft.save()
    assert file.read_text() == theirs and not draft.clashed


def test_a_clash_leaves_the_file_alone_and_redo_has_the_typing(file):
    put(draft := PackDraft(open_pack(file)), ("flavour",), "Mine")
    file.write_text(theirs := f'{TEXT}flavour = "Theirs"\n')
    draft.save()
    assert (file.read_text(), flavour(draft), draft.clashed) == (theirs, "Theirs", True)
    draft.redo()
    assert flavour(draft) == "Mine"


def test_a_change_that_comes_while_the_text_is_made_is_not_overwritten(file, monkeypatch):
    put(draft := PackDraft(open_pack(file)), ("flavour",), "Mine")
    monkeypatch.setattr(drafts, "rewritten", lambda text, _: file.write_text(CARDS) and text)
    draft.settle(draft.exchange()())
    assert file.read_text() == CARDS and draft.unsaved == ["pack.toml"]


def test_a_file_that_is_half_typed_elsewhere_waits_and_nothing_is_lost(file):
    put(draft := PackDraft(open_pack(file)), ("flavour",), "Mine")
    file.write_text(f"{TEXT}oops")
    draft.save()
    assert file.read_text() == f"{TEXT}oops" and "pack.toml" in draft.troubles
    assert "Mine" in (draft.keep_aside() / "pack.toml").read_text()
    file.write_text(f"{TEXT}oops = 1\n")
    draft.save()
    assert file.read_text() == f'{TEXT}oops = 1\nflavour = "Mine"\n' and not draft.unsaved


def test_a_deleted_task_is_backed_up_and_comes_back_by_undo(file, home):
    draft, task = PackDraft(open_pack(file)), file.parent / "levels" / "walk.toml"
    text = task.read_text()
    draft.change({name: each for name, each in draft.documents.items() if "walk" not in name})
    draft.save()
    assert not task.exists() and (home / "backups" / "walk.toml").read_text() == text
    draft.undo()
    draft.save()
    assert task.read_text() == text


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_read_only_task_is_left_alone(file, monkeypatch, is_deleted):
    draft, task = PackDraft(open_pack(file)), file.parent / "levels" / "walk.toml"
    text = task.read_text()
    monkeypatch.setattr(drafts.os, "access", lambda path, _: path != task)
    key = ("levels/walk.toml", "title")[: 2 - is_deleted]
    draft.change(with_value(draft.documents, key, None if is_deleted else "Mine"))
    draft.save()
    assert task.read_text() == text and "read-only" in draft.troubles["levels/walk.toml"]


def test_a_full_disk_is_reported_and_the_edit_is_saved_once_there_is_room(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    put(draft := PackDraft(open_pack(file)), ("flavour",), "Mine")
    with monkeypatch.context() as patch:
        patch.setattr(drafts.os, "fsync", full)
        draft.save()
    assert file.read_text() == TEXT and "No space" in draft.troubles["pack.toml"]
    draft.save()
    assert "Mine" in file.read_text() and not draft.troubles


def test_every_unsaved_file_says_so_when_the_pack_has_gone(file):
    draft = PackDraft(open_pack(file))
    draft.change(with_value(draft.documents, ("levels/walk.toml", "title"), "Mine"))
    file.unlink()
    draft.save()
    assert draft.unsaved == ["levels/walk.toml"] and draft.troubles["levels/walk.toml"]


def test_a_zip_has_an_editable_copy_which_replaces_only_itself(tmp_path, home):
    own = open_pack(zipped(home / "packs" / "my-box.zip", box()))
    assert not can_edit(own) and can_edit(copy := open_pack(installing.editable_copy(own)))
    assert copy.files.keys() == own.files.keys() and installed_paths() == [copy.path]
    other = open_pack(zipped(tmp_path / "my-box.zip", box()))
    assert installing.editable_copy(other).name == "my-box-2"
