from .editor import LISTS

ANSWERS = "/admin/solver/pastanswer/"
HUGE = "9" * 30
ODD = [
    f"{ANSWERS}?day__year=9999",
    f"{ANSWERS}?day__year=9999&e=1",
    f"{ANSWERS}?day__year=9999&day__month=12",
    f"{ANSWERS}?day__year=9999&day__month=12&day__day=31",
    f"{ANSWERS}?day__year={HUGE}",
    f"{ANSWERS}?day__year=0",
    f"{ANSWERS}?day__year__gt=9999",
    f"{ANSWERS}?day__range=2024-01-01",
    f"{ANSWERS}?word__regex=(",
    f"{ANSWERS}?dated__exact=perhaps",
    f"{ANSWERS}?word_list__id__exact=x",
    f"{LISTS}?id__in={HUGE}",
    "/admin/auth/user/?date_joined__year=99999",
    f"/admin/auth/group/?id__in={HUGE}",
]


def test_an_odd_filter_is_refused_with_a_way_back(editor):
    for address in ODD:
        assert editor.open(address).response.status_code == 400, address
        assert "a filter or a date that this page cannot use" in editor.text
        assert editor.page.find("a", string="Go to the admin")["href"] == "/admin/"


def test_other_odd_values_are_no_fault(editor):
    names = "day__month", "day__day", "word_list__id__exact", "word_list__isnull", "p", "o", "q"
    for query in (f"{name}={value}" for name in names for value in (HUGE, "%00")):
        assert editor.open(f"{ANSWERS}?day__year=2020&{query}").response.status_code < 500, query
        assert editor.open(f"{LISTS}?{query}").response.status_code < 500, query


def test_the_filters_that_a_page_offers_work(editor):
    editor.client.post("/admin/auth/group/add/", {"name": "Editors"})
    for page in (f"{ANSWERS}?dated__exact=0", "/admin/auth/user/?"):
        links = editor.open(page).page.select("#changelist-filter a, .toplinks a")
        assert len(links) > 5
        for link in links:
            address = page.partition("?")[0] + link["href"].strip("#")
            assert editor.client.head(address).status_code == 200, address


def test_only_the_admins_error_pages_lead_to_the_admin(editor):
    assert "Go to the admin" in editor.open("/admin/nowhere/").text
    assert "my game" not in editor.text
    assert "admin" not in editor.open("/nowhere").text


def test_a_large_list_from_someone_logged_out_leads_to_the_log_in(client, db):
    large = {"answers": "batch\n" * 20_000}
    assert client.post(f"{LISTS}add/", large).url == f"/admin/login/?next={LISTS}add/"
    assert "logged out, so nothing was saved" in client.get("/admin/login/").text
    assert client.post("/admin/login/", large).status_code == 413
