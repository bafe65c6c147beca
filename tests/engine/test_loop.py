"""The engine on its own, with a game that only adds up numbers."""

import pytest

from game import engine
from game.engine import Menu, Option, Reason, Run, Verb
from game.engine.run import Stateful

PICK, FREE = Verb("pick {}"), Verb("free")
EVEN = Reason("{number} is even", "X1")


class Tally(Stateful, frozen=True, kw_only=True):
    numbers: tuple[int, ...] = ()


class Add(engine.Step, frozen=True):
    number: int

    def perform(self, run):
        run.set(numbers=(*run.state.numbers, self.number))


class Pick(engine.Decision, frozen=True):
    among: tuple[int, ...]

    def answers(self, state, menu):
        for number in self.among:
            menu.add(Option(PICK(number), Add(number)))

    def allows_free(self):
        return True


class Toss(engine.Chance, frozen=True):
    def stream(self):
        return "coin"

    def resolve(self, run, outcome):
        run.push(Add(outcome))


class Again(engine.Step, frozen=True):
    def perform(self, run):
        run.push(self)


class UpToAHundred(engine.Rules):
    def over(self, state):
        return sum(state.numbers) >= 100

    def idle(self, state):
        return Pick((1, 2))

    def free(self, state, menu):
        menu.add(Option(FREE(actor=0), Add(0)))


class Counter:
    def deal(self, state, chance, count):
        return count


RULES = UpToAHundred()


def after(*steps, dealer=None) -> Tally:
    run = Run(Tally())
    run.push(*steps)
    return engine.advance(run, RULES, dealer).state


def test_forced_and_empty_decisions_do_not_stop_the_agenda():
    state = after(Add(1), Pick((2,)), Pick(()), Pick((3, 4)), Add(5))
    assert (state.numbers, state.agenda) == ((1, 2), (Add(5), Pick((3, 4))))


def test_an_answer_resumes_the_agenda_and_a_free_action_leaves_the_question_open():
    state = after(Pick((3, 4)), Add(5))
    prompt = engine.ask(state, RULES)
    _, four, free = (engine.answer(state, prompt, o, RULES, None).state for o in prompt.options)
    assert (four.numbers, four.agenda) == ((4, 5), ())
    assert (free.numbers, free.agenda) == ((0,), state.agenda)


def test_chance_is_dealt_by_its_count():
    state = after(Toss(), Toss(), dealer=Counter())
    assert (state.numbers, state.dealt) == ((0, 1), {"coin": 2})


def test_a_preview_stops_at_chance():
    state = after(Add(1), Toss(), Add(2))
    assert (state.numbers, engine.ask(state, RULES)) == ((1,), None)


def test_the_end_of_the_game_clears_the_agenda():
    assert after(Add(100), Add(1)) == Tally(numbers=(100,))


def test_an_endless_agenda_is_an_error_and_no_hang():
    with pytest.raises(engine.EndlessLoop, match="Again"):
        after(Again())


@pytest.mark.parametrize(("wide", "reasons"), [(False, []), (True, ["Two is even."])])
def test_only_a_wide_menu_keeps_refusals(wide, reasons):
    menu = Menu(wide)
    menu.add(Option(PICK(2)), EVEN(number="two"))
    assert (menu.options, [refusal.reason for _, refusal in menu.refused]) == ([], reasons)
