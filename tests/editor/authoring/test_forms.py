"""Forms, which come from the readers, and the edits that are made on them."""

import gc
import weakref

import pytest

from game.checking.packs import problems_in, text_findings
from game.content import problems
from game.content.documents import value_at
from game.content.errors import Invalid
from game.content.library import load_level
from game.content.packs import open_pack
from game.content.phrase_search import nearest
from game.content.section import Section
from game.content.shapes import (
    ChoiceShape,
    FlagShape,
    ListShape,
    NumberShape,
    PhraseShape,
    PictureShape,
    TableShape,
    TextShape,
)
from game.editor.authoring import cards, edits, tasks
from game.editor.authoring.draft import PackDraft
from game.editor.authoring.forms import PackForm
from game.editor.authoring.leaving_out import without_faulty_cards
from game.editor.authoring.references import AMBIGUOUS, MISREAD, check_unambiguous
from game.editor.authoring.trials import in_the_way, trial
from game.editor.authoring.typed_rules import with_rule
from game.editor.authoring.values import Address
from game.editor.new_pack import start_empty_pack
from game.editor.planet_editor import PlanetEditor
from game.editor.sources import from_level
from game.framework.by_hand import waiting
from game.lessons.library import lesson_in
from game.lessons.walkthrough import Walkthrough
from game.manifest import manifests, part
from tests.packs.packing import HEAD, folder

TOP = Address("pack.toml")


class Author:
    """Edits a pack as the screen does, one form at a time."""

    def __init__(self, path):
        self.draft = PackDraft(open_pack(path))
        self.go(TOP)

    def go(self, place, documents=None):
        self.draft.change(documents or self.draft.documents)
        self._place, self._form = place, None
        return self

    @property
    def form(self):
        self._form = self._form or PackForm(self.draft.pack, self.draft.documents, self._place)
        return self._form

    def do(self, documents):
        return self.go(self.form.place, documents)

    def move(self, result):
        return self.go(result[1], result[0])

    def card(self, kind, name):
        return self.go(Address("pack.toml", ("cards", kind, name)))

    def new(self, kind, name):
        place = Address("pack.toml", ("cards", kind, name))
        return self.go(place, cards.with_card(self.draft.pack, self.draft.documents, place))

    def set(self, name, value):
        return self.do(self.form.setting(self.form.fields[name], value))

    def type(self, name, words):
        return self.move(edits.typed(self.form, self.form.fields[name], words))

    def add(self, name):
        return self.move(edits.adding(self.form, self.form.fields[name]))

    def task(self, title="Walk"):
        return self.move(tasks.with_task(self.draft.pack, self.draft.documents, title))

    def own(self, *key):
        return value_at(self.form.own, *self.form.place.key, *key)

    def problems(self):
        self.draft.save()
        return list(map(str, problems_in(text_findings(open_pack(self.draft.pack.path)))))


def author(planet="generic"):
    return Author(start_empty_pack("Box", planet))


def a_value(shape):
    """Returns something that a shape accepts. A shape that is not here has no control either."""
    match shape:
        case ListShape(entry):
            return [a_value(entry)]
        case PhraseShape(grammar, family):
            return nearest(grammar, family, "", 1)[0].spelling
        case ChoiceShape(known):
            return [*known][-1]
        case NumberShape(_, high):
            return high
        case FlagShape():
            return True
    assert isinstance(shape, TextShape | PictureShape), shape
    return "Words"


def walk_form(form, asked):
    """Checks each field of a form against what the readers ask, and goes into each table."""
    section = form.proof.top.within(form.place.key)
    assert set(section.asked) >= asked[id(section)] - {"format", "rolls"}, "a reader lacks a shape"
    if form.place.key:
        assert set(form.fields) - {"name"} == asked[id(section)] - {"name"}, form.place
    for field in form.fields.values():
        if isinstance(field.entry or field.shape, TableShape):
            # Ongoing text has one reader, whichever card it is on.
            if field.name == "ongoing" and form.place.card and form.place.card[0] != "distress":
                continue
            part = form.at(field.place)
            if field.entry or not part.fields:
                part = PackForm(form.pack, *edits.adding(form, field))
            assert part.fields, field.place
            walk_form(part, asked)
        elif form.is_offered(field):
            value = a_value(field.shape)
            field.asked.read(value[0] if field.entry else value)
            assert field.label[0].isupper() and "_" not in field.label
            assert field.said(value[0] if field.entry else value)


@pytest.fixture
def asked(monkeypatch):
    """The keys that each section is really asked for, noted apart from the recording."""
    keys, kept, get = {}, [], Section.get

    def noting(section, key, *rest):
        kept.append(section)
        keys.setdefault(id(section), set()).add(key)
        return get(section, key, *rest)

    monkeypatch.setattr(Section, "get", noting)
    return keys


@pytest.mark.parametrize("planet", manifests())
def test_every_kind_of_card_and_a_task_have_a_field_for_every_key(planet, asked):
    who = author(planet)
    empty, kinds = who.draft.documents, who.form.proof.kinds
    assert set(kinds) >= set(who.form.proof.level.document["cards"]) | {"counter", "token"}
    for kind in kinds:
        form = who.go(TOP, empty).new(kind, "Mine").form
        # A card that cannot be blank says so on its own form.
        assert all(map(form.is_about, form.proof.problems)), kind
        walk_form(form, asked)
    walk_form(who.go(TOP, empty).task().form, asked)


@pytest.mark.parametrize("planet", manifests())
def test_a_card_of_any_kind_can_be_copied_and_tried(planet):
    who = author(planet)
    top = who.form
    for kind in top.proof.kinds:
        if built_in := top.proof.names(kind)[-1:]:
            who.move(cards.copied(top.at(TOP.at("cards", kind, *built_in))))
        elif "setup" in who.go(TOP, top.documents).new(kind, "Mine").form.fields:
            who.set("setup", ["gain 1 data"])
        assert not who.form.proof.problems, kind
        assert trial(who.form).game.prompt, kind


@pytest.mark.parametrize(
    ("kind", "keys", "action"),
    [
        ("action", {}, "mine"),
        ("ability", {"needs": ["at the Scarab"]}, "mine"),
        ("opportunity", {"needs": ["2 chemistry", "LUNA", "trust low"]}, "mine"),
        ("breakthrough", {}, "Ada uses mine"),
        ("structure", {}, "Ada uses mine"),
        ("anomaly", {}, "Ada consumes"),
    ],
)
def test_a_tried_card_can_be_used_at_once(kind, keys, action):
    who = author().new(kind, "Mine").set("effects", ["spend 2 power", "gain 5 data"])
    for key, value in keys.items():
        who.set(key, value)
    game = trial(who.form).game
    game.do(next(o.action for o in game.prompt.options if o.action.spelling.startswith(action)))
    game.pass_pauses()
    assert (game.state.power, game.state.data) == (1, 8)


UNFINISHED = """
[cards.token.Egg]
effects = ["sing"]
[cards.action.Lay]
effects = ["put token Egg here"]
[cards.action.Haul]
effects = ["gain 1 power"]
[cards.node.Bog]
action = { name = "Rest", effects = [] }
[cards.challenge.Idle]
[decks]
action = ["Lay", "Haul"]
distress = ["Misspelt"]
"""


def test_a_trial_leaves_out_the_faulty_cards_and_those_that_name_them(tmp_path):
    who = Author(folder(tmp_path / "p", {"pack.toml": HEAD + UNFINISHED}))
    for form in (who.card("action", "Haul").form, who.task().form):
        rest, left_out, obstacle = without_faulty_cards(form, in_the_way)
        assert (set(left_out), obstacle) == ({"Egg", "Lay", "Bog", "Idle", "Misspelt"}, None)
        assert [space.name for space in trial(rest).game.state.box.shared] == ["Haul"]


def test_a_trial_that_needs_a_faulty_card_is_sent_to_that_card(tmp_path):
    who = Author(folder(tmp_path / "p", {"pack.toml": HEAD + UNFINISHED}))
    lay, task = who.card("action", "Lay").form, who.task().form
    who.do(task._with(("node", 2, "card"), "Bog"))
    for form, card in ((lay, ("token", "Egg")), (who.form, ("node", "Bog"))):
        assert form.place_of(without_faulty_cards(form, in_the_way).obstacle).card == card


def test_a_faulty_tile_gives_its_place_in_the_program_back():
    who = author("luna").new("tile", "Mine").set("effects", ["sing"])
    who.do(cards.in_place_of(who.form, who.form.proof.deck("tile")[0])).new("token", "Egg")
    rest, left_out, _ = without_faulty_cards(who.form, in_the_way)
    assert left_out == ["Mine", "your tile deck"] and trial(rest).game.prompt


@pytest.mark.parametrize("planet", manifests())
def test_every_kind_of_card_says_what_it_is(planet):
    assert set(author(planet).form.proof.kinds) <= set(part(planet, "editor", PlanetEditor).kinds)


def test_a_tried_edge_lies_across_the_first_step():
    game = trial(author().new("edge", "Ice").set("effects", ["gain 5 data"]).form).game
    game.do("move 1,0")
    game.pass_pauses()
    assert game.state.data == 8


def test_a_new_card_takes_the_last_ones_answer_to_what_it_must_have():
    assert (
        author().new("event", "A").type("deck", "Visions").new("event", "B").own("deck")
        == "Visions"
    )


def test_a_form_leaves_no_garbage_for_the_collector_to_stall_the_typing_with():
    who = author().new("distress", "Mine")
    section = weakref.ref(who.form.proof.top)
    gc.disable()
    try:
        who.go(TOP)
        assert section() is None
    finally:
        gc.enable()


def test_a_built_in_card_is_amended_by_only_what_changes():
    who = author().card("action", "Theorize")
    assert "name" not in who.form.fields and who.form.fields["effects"].value
    who.set("cube", 0).go(who.form.place.at("bonus")).set("awareness", [])
    assert who.card("action", "Theorize").own() == {"cube": 0, "bonus": {"awareness": []}}
    who.do(cards.deleted(who.form))
    assert "cards" not in who.form.own and not who.problems()


def test_a_new_card_joins_a_listed_deck_unless_that_is_full():
    who = author("luna").new("action", "Mine")
    assert cards.is_in_deck(who.form) and len(who.form.own["decks"]["action"]) == 6
    assert not cards.is_in_deck(who.do(cards.toggled_in_deck(who.form)).form)
    assert cards.is_in_deck(who.new("tile", "Fifth").form) is False and not who.problems()


NAMED = """
[cards.counter.Time]
[cards.token.Egg]
[cards.node.Egg]
flavour = "An Egg."
entry = ["put token egg here", "add 1 to Time and advance time 1"]
[decks]
node = ["Egg", "Moss Bank"]
"""
USES = """
title = "Egg"
deal = ["Egg"]
node = [{ at = [0, 0], card = "The Scarab", tokens = ["Egg"] }, { at = [1, 0], draw = true }]
objective = [{ name = "Egg", goals = ["bring 1 Egg to Egg", "crew aboard"] }]
"""


@pytest.fixture
def named(tmp_path):
    return Author(folder(tmp_path / "p", {"pack.toml": HEAD + NAMED, "levels/a.toml": USES}))


def test_a_new_name_is_followed_by_references_and_by_nothing_else(named):
    named.card("node", "Egg").type("name", "Hen's Nest").card("counter", "Time").type("name", "N")
    assert not named.problems()
    cards_text = NAMED.replace("node.Egg", 'node."Hen\'s Nest"').replace('["Egg"', '["Hen\'s Nest"')
    cards_text = cards_text.replace("counter.Time", "counter.N").replace("to Time", "to N")
    task = USES.replace('deal = ["Egg', "deal = [\"Hen's Nest").replace("to Egg", "to Hen's Nest")
    assert named.draft.pack.text("pack.toml") == HEAD + cards_text
    assert named.draft.pack.text("levels/a.toml") == task


@pytest.mark.parametrize("name", ["", "?!", "moss-bank"])
def test_a_name_that_will_not_do_is_refused(named, name):
    with pytest.raises(Invalid):
        named.card("node", "Egg").type("name", name)


@pytest.mark.parametrize(
    "name",
    [
        "Salt and Pepper",
        "This or That",
        'The "Big" One',
        "Mk. II.",
        "A/B [x] {y}",
        "🥚 Egg",
        "Pit ( east )",
    ],
)
def test_an_odd_name_is_followed_there_and_back(named, name):
    before = named.draft.documents
    assert not named.card("node", "Egg").type("name", name).problems()
    assert not named.card("token", "Egg").type("name", name).problems()
    named.type("name", "egg").card("node", name).type("name", "Egg")
    assert str(named.draft.documents).lower() == str(before).lower()


@pytest.mark.parametrize(
    ("kind", "name", "rule"),
    [
        ("token", "Egg (raw", "put token Egg here and gain 1 data"),
        ("counter", "Data", "if data at least 3 then gain 1 power"),
    ],
)
def test_a_name_that_would_change_a_rule_is_refused(kind, name, rule):
    who = author().new(kind, "Egg").new("action", "Mine").set("effects", [rule])
    assert not who.form.proof.problems
    with pytest.raises(Invalid) as refused:
        who.card(kind, "Egg").type("name", name)
    assert refused.value.problem.type is MISREAD


@pytest.mark.parametrize("name", ["Data", "materials", "Power"])
def test_a_counter_cannot_take_the_name_of_what_is_counted_already(name):
    who = author().new("counter", "Egg")
    with pytest.raises(Invalid) as refused:
        who.type("name", name)
    assert refused.value.problem.type is AMBIGUOUS
    with pytest.raises(Invalid):
        check_unambiguous(who.form.proof, "counter", name)
    assert not who.type("name", f"{name} Leaks").problems()


@pytest.mark.parametrize("planet", manifests())
def test_every_moment_is_known_by_its_printed_words(planet):
    form = author(planet).new("distress", "Mine").form
    when, effects = form.fields["when"], form.fields["effects"]
    for name in when.shape.known:
        documents = with_rule(form, effects, 0, "gain trust", f"{when.said(name)}, gain trust.")
        assert value_at(documents["pack.toml"], *when.place.key) == name


@pytest.mark.parametrize(
    ("spelling", "goals"),
    [
        ("stock 2 data and crew aboard", ["stock 2 data", "crew aboard"]),
        ("(robotics and LUNA) and crew aboard", ["robotics and LUNA", "crew aboard"]),
        ("at the Scarab and 2 explorers", ["at the Scarab and 2 explorers"]),
    ],
)
def test_goals_that_are_typed_together_are_counted_apart(spelling, goals):
    who = author().task()
    form = who.go(who.form.place.at("objective", 2)).form
    assert who.do(with_rule(form, form.fields["goals"], 0, spelling, "")).own("goals") == goals


def test_an_objective_is_added_last_unless_the_way_home_is():
    who = author().task()
    top = who.form.place
    who.go(top.at("objective", 2)).set("goals", ["stock 2 data"]).go(top).add("objective")
    assert who.form.place.objective == 3


def test_a_tables_summary_names_the_action_in_it():
    form = author("luna").card("node", "Capacitor Weald").form
    assert form.summary(form.place.at("repaired")) == ("", "Action: Tap")


TAUGHT = """
[cards.counter.Heat]
[cards.token.Egg]
[cards.action.Dig]
effects = ["add 1 to Heat"]
[decks]
action = ["Dig"]
"""
LESSON = """
node = [{ at = [0, 0], card = "The Scarab" }]
explorer = [{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }]

[[step]]
say = "Dig for the Egg."
ask = "Set a cube."
Do = ["dig wonder"]
look = ["slot:dig"]
check = { "counters.Heat" = 1, "cubes.wonder" = "dig" }

[[step]]
say = "Again."
resolve = "Dig"
table.node = [{ at = [0, 0], card = "The Scarab", tokens = ["Egg"] }]
table.explorer = [{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }]
check = { "0,0.tokens" = ["Egg"] }
"""


def test_a_new_name_reaches_a_lessons_steps_but_not_a_recording(tmp_path):
    recording = f"{HEAD}{TAUGHT}[lesson.recorded]\nseed = 1\n"
    files = {"pack.toml": HEAD + TAUGHT, "lessons/a.toml": LESSON, "lessons/b.toml": recording}
    who = Author(folder(tmp_path / "p", files))
    who.card("action", "Dig").type("name", "Deep Dig").card("counter", "Heat").type("name", "Glow")
    who.card("token", "Egg").type("name", "Hen").draft.save()
    first, _ = Walkthrough(lesson_in(who.draft.pack, "a")).lesson.steps
    assert (first.say, first.look) == ("Dig for the Egg.", ("slot:deep-dig",))
    who.go(TOP, cards.deleted(who.form)).draft.save()
    assert "tokens = []" in who.draft.pack.text("lessons/a.toml")
    assert who.draft.pack.text("lessons/b.toml") == recording


def test_a_misspelt_name_in_a_deck_outlasts_edits_of_other_cards(tmp_path):
    text = HEAD + NAMED.replace('"Moss Bank"', '"moss bank", "Egg Baskit"')
    who = Author(folder(tmp_path / "p", {"pack.toml": text}))
    who.card("node", "Egg").go(TOP, cards.deleted(who.form)).new("node", "Mine")
    assert who.form.own["decks"]["node"] == ["moss bank", "Egg Baskit", "Mine"]
    assert cards.is_in_deck(who.card("node", "Moss Bank").form)


def test_keys_and_folders_in_capitals_are_copied_as_any_others(tmp_path):
    text = '[Cards.Node.Dunes]\nPicture = "plain"\nAction = { Name = "Dig", Verb = "dig" }\n'
    walk = USES.partition("objective")[0].replace('deal = ["Egg"]', "").replace('"Egg"]', "]")
    walk += 'Objective = [{ Name = "Home", Goals = ["crew aboard"] }]'
    who = Author(folder(tmp_path / "p", {"pack.toml": HEAD + text, "Levels/a.toml": walk}))
    who.card("node", "Dunes").move(edits.copied(who.form))
    assert who.own() == {"Picture": "plain", "Action": {"Name": "Dig 2"}}
    who.go(Address("Levels/a.toml", ("objective", 1))).move(edits.copied(who.form))
    assert who.own("name") == "Home 2" and who.task().form.place.file == "Levels/walk.toml"


def test_a_deleted_card_leaves_decks_and_maps_and_a_phrase_says_that_it_has_gone(named):
    named.card("node", "Egg").go(TOP, cards.deleted(named.form))
    (problem,) = named.problems()
    assert "objective[1].goals[1]" in problem and named.own("decks", "node") == ["Moss Bank"]


def test_words_that_no_phrase_says_make_a_card_by_hand_and_keep_its_effects():
    who = author().new("action", "Mine").set("effects", ["gain 1 power"])
    who.do(who.form.by_hand(who.form.fields["effects"], "swap {two} [nodes]", 1))
    who.do(who.form.by_hand(who.form.fields["needs"], "a hat", 0))
    assert who.own() == {"by_hand": "Gain 1 power.\nSwap {two} [nodes].\nNeeds: A hat."}
    assert not who.problems()


@pytest.mark.parametrize(
    ("kind", "key"),
    [("challenge", "setup"), ("opportunity", "immediate"), ("", "setup"), ("", "reward")],
)
def test_a_setup_or_a_reward_takes_one_entry_by_hand(kind, key):
    who = author().new(kind, "Mine") if kind else author().task()
    who.go(who.form.place if kind else who.form.place.at("objective", 1)).set(key, ["gain 1 data"])
    for words in ("swap two nodes", "by hand: Swap two nodes."):
        who.do(who.form.by_hand(who.form.fields[key], words, 1))
    assert who.own(key) == ["gain 1 data", "by hand: Swap two nodes."] and not who.own("by_hand")
    assert not who.problems()
    assert bool(waiting(trial(who.form).game.state)) == (key == "setup")


def test_a_goal_that_no_phrase_says_is_judged_by_hand_beside_the_others():
    who = author().task()
    who.go(who.form.place.at("objective", 1))
    who.do(who.form.by_hand(who.form.fields["goals"], "sing a round", 1))
    assert (who.own("goals"), who.own("by_hand")) == (["reveal 3 nodes"], "Sing a round.")
    assert not who.problems()


@pytest.mark.parametrize("planet", manifests())
def test_a_new_task_can_be_played_at_once_and_takes_a_map(planet):
    who = author(planet).task("My Task!")
    assert not who.problems() and trial(who.form).game.state.task.objective == 0
    position = from_level(tasks.map_level(who.form)).with_node(1, data=2)
    who.do(tasks.with_map(who.draft.documents, who.form.place.file, position))
    assert not who.problems() and who.own("explorer") is None
    assert load_level("box/my-task").layout.nodes[1].data == 2


def test_objectives_are_added_before_the_last_and_forks_follow_their_names():
    who = author().task()
    top = who.form.place
    who.add("objective")
    assert [p.type for p in who.form.proof.problems] == [problems.NOT_ONE_WAY]
    who.set("goals", ["stock 9 data"]).go(top.at("objective", 1)).set("setup", ["gain 2 power"])
    assert trial(who.go(top.at("objective", 2)).form).game.state.power == 2
    who.go(top.at("objective", 1)).set("next", ["New objective", "Go Home"])
    who.go(top.at("objective", 2)).type("name", "Dig").go(top)
    assert who.own("objective", 1, "next") == ["Dig", "Go Home"]
    who.do(edits.removing(who.form, who.form.fields["objective"], 1))
    assert who.own("objective", 1, "next") == ["Go Home"] and not who.problems()
