"""A code survives the way that people pass it on, and a slip is never taken for another code."""

import time

import pytest

from game.codes import code as codes
from game.codes.code import DealChoices, LevelOrigin
from game.codes.spelling import MOST_PASTED, SYMBOLS, CodeError, find, likeliest, spell

ORIGIN, CHOICES = LevelOrigin("built in", (3,)), DealChoices(987_654, 3, 2, 0)
CODE = codes.write(ORIGIN, CHOICES, 2**63 + 12345)


def test_a_usual_deal_takes_four_groups_a_puzzle_three_and_a_days_task_five():
    day = LevelOrigin("made task", (1, 20271231, 9)), DealChoices(20271240, 2, 0, 0)
    assert len(codes.write(*day, 1).split("-")) == 5
    assert [len(group) for group in CODE.split("-")] == [4, 4, 4, 4]
    assert len(codes.write(LevelOrigin("built in", (36,)), None, 1).split("-")) == 3


@pytest.mark.parametrize(
    ("origin", "choices"),
    [
        (ORIGIN, CHOICES),
        (LevelOrigin("made task", (0, 20270102, 3)), DealChoices(20270105, 2, 0, 0)),
        (LevelOrigin("made task", (0, 10**6, 16)), DealChoices(10**6 - 1, 2, 0, 0)),
        (LevelOrigin("built in", (0,)), DealChoices(0, 2, 0, 0)),
        (LevelOrigin("made task", (1, 20270102, 300)), DealChoices(2**63 - 1, 4, 9, 0b1011_0001)),
        (LevelOrigin("made puzzle", (0, 5, 20270102)), None),
        (LevelOrigin("own", initials="mine2"), DealChoices(1 - 2**63, 2, 0, 1 << 40)),
        (LevelOrigin("pack"), DealChoices(-1, 2, 0, 0)),
    ],
)
def test_a_code_reads_as_it_was_written(origin, choices):
    code = codes.read(codes.write(origin, choices, 2**60 + 7))
    assert (code.origin, code.choices) == (origin, choices)
    assert code.fits(2**60 + 7) and not code.fits(2**60 + 8) and code.divisor > 10**6


@pytest.mark.parametrize(
    "passed_on",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: " ".join(code.replace("-", "")),
        lambda code: code.replace("-", " \u2013 "),
        lambda code: code.replace("-", "-\r\n", 1),
        lambda code: "".join(chr(ord(each) + 0xFEE0) for each in code),
        lambda code: f'[12:04] Mei: beat 1,250 on this one "{code}"! Took me 3 goes \U0001f600',
        lambda code: f"this one {code.replace('-', ' ')} then that",
    ],
)
def test_a_code_is_found_however_it_is_passed_on(passed_on):
    assert codes.read(passed_on(CODE)) == codes.read(CODE)


def test_a_character_can_be_mistaken_for_its_look_alike():
    written = (codes.write(ORIGIN, CHOICES._replace(seed=seed), seed) for seed in range(60))
    for code in written:
        for looks in ("OIZSBU", "olzsbu"):
            assert codes.read(code.translate(str.maketrans("01258V", looks))) == codes.read(code)


def _slips(bare):
    for n, symbol in enumerate(bare):
        yield bare[:n] + bare[n + 1 :]
        yield bare[:n] + symbol + bare[n:]
        yield bare[:n] + bare[n + 1 : n + 2] + symbol + bare[n + 2 :]
        yield from (bare[:n] + other + bare[n + 1 :] for other in SYMBOLS)


def test_every_slip_is_called_a_slip_and_not_another_version():
    bare = CODE.replace("-", "")
    for slip in set(_slips(bare)) - {bare}:
        with pytest.raises(CodeError, match=r"typo|character missing"):
            codes.read(slip)


def test_a_mistyped_code_is_picked_out_of_its_message():
    wrong = f"{CODE[:-1]}{'A' if CODE[-1] != 'A' else 'C'}"
    assert likeliest(f"A well-known out-of-the-way deal: {wrong.lower()}, from 2027.") == wrong


@pytest.mark.parametrize(("version", "said"), [(0, "older"), (2, "newer"), (500, "newer")])
def test_a_code_from_another_version_says_so(version, said, monkeypatch):
    with monkeypatch.context() as other:
        other.setattr(codes, "VERSION", version and codes.VERSION + version)
        code = codes.write(ORIGIN, CHOICES, 1)
    with pytest.raises(CodeError, match=f"{said} version"):
        codes.read(code)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no code"),
        ("see you at the table on Tuesday", "no code"),
        ("\0\ud800\u202e\u0663", "no code"),
        ("A" * 10**7, "too long"),
        ("A1" * (MOST_PASTED // 2), "typo"),
        ("7 " * (MOST_PASTED // 2), "no code"),
        ("acde-fghj-kmnp-qr7v", "typo"),
        ("have some more cake", "no code"),
    ],
    ids=range(8),
)
def test_bad_text_is_refused_at_once(text, said):
    start = time.process_time()
    with pytest.raises(CodeError, match=said):
        codes.read(text)
    assert time.process_time() - start < 1


def test_a_code_too_short_for_its_fingerprint_is_refused():
    whole, _ = find(CODE)
    with pytest.raises(CodeError, match="not a code for this game"):
        codes.read(spell(whole % 2**20, 8))
