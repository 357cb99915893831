import random

import pytest

from solver.engine.board import Board
from solver.engine.openers import proof
from solver.engine.openers.proof import OpenerProof
from solver.engine.openers.threads import in_threads
from solver.engine.position import Position
from solver.engine.search import prover
from solver.engine.search.pause import carry_on
from solver.engine.search.prover import Prover
from tests import oracle
from tests.engine.search.test_search import small_game, totals
from tests.helpers import lexicon_of


@pytest.fixture(scope="module")
def position():
    rng = random.Random(0)
    return Position(lexicon_of({"".join(rng.choices("abcdefgh", k=5)) for _ in range(60)}), Board())


def stop_at(count):
    def progress(done, total):
        if done == count:
            raise KeyboardInterrupt

    return progress


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
def test_the_best_and_their_ties_are_those_of_brute_force(hard, tmp_path):
    losing = 0
    for seed in range(30):
        lexicon, weights, _ = small_game(seed, weighted=False)
        left, top = 1 + seed % 5, [1, 3, 100][seed % 3]
        costs = oracle.costs(weights, lexicon.words, left, hard)
        last = sorted(costs.values())[:top][-1]
        position = Position(lexicon, Board(max_guesses=left), hard)
        leaders = OpenerProof(position, top, tmp_path).finish()
        found = [(totals(each.plan, weights), each.plan.word) for each in leaders]
        assert found == sorted((cost, word) for word, cost in costs.items() if cost <= last)
        assert all(each.plan.proven for each in leaders)
        losing += bool(last[0])
    assert 5 < losing < 28


@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
def test_unequal_chances_are_proven_too(hard, tmp_path):
    for seed in range(10):
        lexicon, weights, _ = small_game(seed, weighted=True)
        costs = oracle.costs(weights, lexicon.words, 8, hard)
        leaders = OpenerProof(Position(lexicon, Board(max_guesses=8), hard), 2, tmp_path).finish()
        found = [totals(each.plan, weights) for each in leaders]
        assert found == [costs[each.plan.word] for each in leaders]
        assert found[:2] == sorted(costs.values())[:2]


@pytest.mark.parametrize(("hard", "second", "least"), [(False, 7923, 7920), (True, 8134, 8122)])
def test_salet_and_reast_get_their_known_totals(original, hard, second, least, monkeypatch):
    monkeypatch.setattr(prover, "MOST_KEPT", 1000)
    search, number = Prover(Position(original, Board(), hard), carry_on), original.index
    assert search.cost_of(number["salet"], least + 1) == least
    assert round(search.plan_for(number["salet"]).expected_guesses * 2315) == least
    assert least < search.cost_of(number["reast"], least + 1) <= second
    assert search.cost_of(number["reast"], second + 1) == second


def test_it_is_the_same_on_any_number_of_threads(position, tmp_path, monkeypatch):
    monkeypatch.setattr(proof, "PROMISING", 0)
    one, three = (OpenerProof(position, 4, tmp_path / str(n)).finish(n) for n in (1, 3))
    assert one == three
    assert len(one) >= 4


def test_it_carries_on_after_ctrl_c(position, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        OpenerProof(position, 3, tmp_path).finish(progress=stop_at(20))
    resumed, steps = OpenerProof(position, 3, tmp_path), []
    leaders = resumed.finish(2, lambda done, total: steps.append(done))
    assert steps == [*range(20, 61)]
    assert leaders == OpenerProof(position, 3, tmp_path / "afresh").finish()
    assert OpenerProof(position, 3, tmp_path).finish(progress=pytest.fail) == leaders


def test_what_a_kill_would_leave_is_enough_to_carry_on(tmp_path, monkeypatch):
    """No word wins surely here, so the copies come from before and after the ceiling is lifted."""
    monkeypatch.setattr(proof, "SECONDS_BETWEEN_SAVES", 0)
    lexicon = lexicon_of(["batch", "catch", "hatch", "latch", "match", "patch"], ["climb"])
    position = Position(lexicon, Board(max_guesses=2))
    first, copies = OpenerProof(position, 2, tmp_path), []
    leaders = first.finish(progress=lambda done, _: done and copies.append(first.path.read_bytes()))
    assert len(set(copies)) == 2 * len(lexicon.words)
    for copy in copies:
        first.path.write_bytes(copy)
        resumed = OpenerProof(position, 2, tmp_path)
        assert resumed.settled
        assert resumed.finish() == leaders


def test_a_damaged_checkpoint_is_never_believed(position, tmp_path):
    first = OpenerProof(position, 3, tmp_path)
    leaders, whole = first.finish(), first.path.read_bytes()
    flipped = [whole[:n] + bytes([whole[n] ^ 16]) + whole[n + 1 :] for n in (0, 20, 60, -6)]
    for damaged in (b"", b"[]", whole[:-1], whole[:30], *flipped):
        first.path.write_bytes(damaged)
        assert OpenerProof(position, 3, tmp_path).settled == 0
    assert OpenerProof(position, 3, tmp_path).finish() == leaders


def test_a_checkpoint_that_cannot_be_written_does_not_end_the_proof(position, tmp_path):
    (tmp_path / "file").touch()
    leaders = OpenerProof(position, 1, tmp_path / "file").finish()
    assert leaders == OpenerProof(position, 1, tmp_path).finish()


def test_each_question_has_a_checkpoint_of_its_own(tmp_path, monkeypatch):
    words = ["drill", "frill", "grill"]

    def path(top=1, hard=False, left=6, **content):
        position = Position(lexicon_of(words, **content), Board(max_guesses=left), hard)
        return OpenerProof(position, top, tmp_path).path

    paths = [path(), path(top=2), path(hard=True), path(left=5), path(guesses=["fudge"])]
    paths += [path(counts={"drill": 9, "frill": 2}), path(blocked=frozenset(words[:1]))]
    assert path() == paths[0]
    monkeypatch.setattr(proof, "digest_behind", lambda module: "other code")
    assert len({*paths, path()}) == 8


def test_a_plan_that_may_play_a_blocked_answer_is_not_called_proven(tmp_path):
    lexicon = lexicon_of(["drill", "frill", "grill"], blocked=frozenset(["drill"]))
    leaders = OpenerProof(Position(lexicon, Board()), 5, tmp_path).finish()
    assert [(each.plan.word, each.plan.proven) for each in leaders] == [
        ("frill", False),
        ("grill", False),
    ]


def test_an_error_in_one_thread_ends_the_others_at_their_next_pause():
    def work(fails, pause):
        while not fails:
            pause()
        raise MemoryError

    with pytest.raises(MemoryError), in_threads(work, [True, False, False], 2) as results:
        list(results)
