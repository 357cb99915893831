"""Starting, joining, leaving and running a group."""

from datetime import timedelta

import pytest
from django.utils import timezone

from solver.groups import membership, names
from solver.models import Group, KeptGame, Member, Player
from wordlesite.hosting.housekeeping import clear_expired_games

from .conftest import Friend

PAGES = ["", "/recap", "/head-to-head", "/settings"]


def test_a_link_shows_only_the_groups_name_and_to_join_is_to_pick_a_name(ann):
    link, bob = ann.page.select_one("[data-invite-link]").text, Friend("Bob")
    assert "Family" in bob.open(f"{link}).").text("h1")
    assert "past ones too" in bob.text()
    assert "Ann" not in bob.response.text
    assert bob.response["Referrer-Policy"] == "strict-origin"
    assert {bob.open(ann.home + page).status for page in PAGES} == {404}
    assert bob.post(f"{ann.home}/settings", {"do": "delete"}).status == 404
    assert bob.join(ann).lines("[data-member]") == ["Ann not yet", "Bob you not yet"]
    assert bob.open(link).address == ann.home
    assert bob.open("/progress").lines(".circles a") == ["Me", "Family", "+ Group"]


def test_a_second_press_starts_or_joins_nothing_more(ann):
    bob = Friend("Bob").open(ann.invitation)
    cookies = bob.client.cookies.output(header="")
    for _ in range(2):  # Neither press has had the other's reply.
        bob.client.cookies.load(cookies)
        assert bob.post(ann.invitation, {"name": "Bob"}).status == 200
    ann.start()
    assert (Group.objects.count(), Member.objects.count()) == (1, 2)


def test_the_limits_hold(ann, bob, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    assert "This group is full" in Friend("Cat").join(ann).text()
    for number in range(19):
        membership.start(ann.member.player, f"Group {number}", "Ann")
    assert "You are in 20 groups" in ann.start("One more").text()
    assert ann.lines(".circles a") == ["Me", "Family", "All groups"]
    assert len(ann.lines(".roll a")) == 20
    assert "You are in 20 groups" in ann.join(bob.start("Other")).text()


@pytest.mark.sqlite_is_enough
def test_a_name_that_is_blank_long_or_like_another_is_refused(ann):
    alike = ["ANN", " A nn ", "\u0410nn", "An\u200dn\u202e", "\uff21nn"]
    for name in [*alike, "", "\u3164\u200b", "x" * 31]:
        assert Friend(name).join(ann).status == 400, name
    assert Member.objects.count() == 1


@pytest.mark.parametrize("name", ["José", "👨\u200d👩\u200d👧", "שרה", "O'Neil & Co", "李"])
def test_real_names_are_kept_whole(name):
    assert names.own_name(name) == name


def test_names_stay_text(lists_loaded):
    owner = Friend('=1<script>"\0\u202e').start("@<script>\n\0x")
    owner.name = '=1<script>"'
    owner.scored(3)
    for page in [*PAGES, "?period=all", "/settings?do=leave"]:
        assert "<script>" not in owner.look(page).response.text
    assert owner.look().page.select_one("[data-member]")["data-member"] == owner.name
    assert owner.look("/recap").page.textarea.text.startswith("Wordle in @<script> x\n")


def test_only_the_owner_renames_removes_changes_the_link_and_deletes(ann, bob):
    for what in ("rename", "relink", "remove", "delete", "agree"):
        assert bob.do(what, group="Mine", id=ann.member.id).status == 403
    assert ann.look("/settings").click("Rename", group="Kin").text("h1") == "Kin"
    old = ann.invitation
    ann.click("Change the link").click("Change the link")
    assert Friend("Cat").open(old).status == 404
    bob.scored(3)
    ann.click("Remove Bob").click("Remove")
    assert (bob.look().status, ann.look().lines("[data-member]")) == (404, ["Ann you not yet"])
    ann.look("/settings").click("Delete the group").click("Delete")
    assert (Group.objects.count(), KeptGame.objects.count()) == (0, 1)


@pytest.mark.sqlite_is_enough
def test_an_owner_has_no_say_in_another_group(ann, bob):
    assert Friend("Cat").start("Other").do("remove", id=bob.member.id).status == 400
    assert bob.look().status == 200


def test_the_next_member_takes_over_and_the_group_goes_with_the_last(ann, bob):
    link = ann.scored(3).invitation
    ann.look("/settings").click("Leave").click("Leave")
    assert (len(ann.kept), bob.scored(4).standings()) == (1, ["1 Bob you 1 day 4.00"])
    assert bob.do("rename", group="Mine").status == 200
    Player.objects.filter(memberships__name="Bob").update(expires=timezone.now() - timedelta(1))
    clear_expired_games()
    assert (Group.objects.count(), ann.open(link).status) == (0, 404)


@pytest.mark.sqlite_is_enough
def test_deleting_all_ones_games_leaves_one_in_the_group(ann):
    assert ann.scored(3).standings()
    ann.post("/progress/delete")
    assert (ann.standings(), ann.status) == ([], 200)


def test_the_admin_can_do_what_the_owner_can(ann, bob, admin_client):
    group = Group.objects.get()
    page = f"/admin/solver/group/{group.id}"
    assert "Family" in admin_client.get("/admin/solver/group/?q=fam").text
    assert group.invitation not in admin_client.get(f"{page}/change/").text
    changes = {"name": "Kin\u202e", "change_link": "on", "remove": [ann.member.id]}
    assert admin_client.post(f"{page}/change/", changes).status_code == 302
    assert (ann.look().status, bob.look("/settings").text("h1")) == (404, "Kin")
    assert group.invitation not in bob.invitation
    assert admin_client.get(f"{page}/delete/").status_code == 200
    admin_client.post(f"{page}/delete/", {"post": "yes"})
    assert not Group.objects.exists()


@pytest.mark.sqlite_is_enough
def test_odd_addresses_and_posts_get_a_message(ann):
    for odd in ("-1", "9" * 30, "x", "\0", "²"):
        for field in ("puzzle", "game", "period", "by"):
            assert ann.look(f"?{field}={odd}").status in (400, 404)
        assert ann.do("forget", id=odd).status == 400
    assert ann.open(f"/groups/{'9' * 30}").status == 404
    assert ann.look("?puzzle=0&period=month").status == 200
