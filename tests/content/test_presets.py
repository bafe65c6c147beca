import pytest

from game.content.errors import BadFile
from game.content.library import built_in_levels, load_level
from game.content.reading import read_whole
from game.tasks.maker import task_level
from tests.support import field, level


def needs_of_springy(box):
    return [need.discipline for need in box.anomalies["Springy"].needs]


def test_only_a_level_that_names_the_preset_gets_it():
    assert needs_of_springy(field().state.box) == []
    assert needs_of_springy(field(preset="task").state.box) == ["engineering"]


def test_a_level_overrides_its_preset():
    own = {"anomaly": {"Springy": {"needs": ["robotics"]}}}
    assert needs_of_springy(field(preset="task", cards=own).state.box) == ["robotics"]


def test_the_merged_content_stands_without_the_preset():
    merged = field(Preset="Task").controller.level.document
    assert "Preset" not in merged
    assert needs_of_springy(read_whole(merged, "test", "test").box) == ["engineering"]


@pytest.mark.parametrize("name", ["tusk", "../framework", 3])
def test_an_unknown_preset_is_refused(name):
    with pytest.raises(BadFile, match="preset"):
        level(preset=name)


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_our_tasks_and_made_tasks_name_it(planet):
    ours = [load_level(name) for name in built_in_levels() if name.startswith(planet)]
    for each in (*ours, task_level(planet, 0, 1)):
        assert 'preset = "task"' in each.source.text
