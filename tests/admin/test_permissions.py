import pytest
from django.contrib.auth.models import Permission

from solver.models import WordList

VIEW, CHANGE = ["view_wordlist"], ["change_wordlist"]
PAGES = {
    "wordlist/add/": ["add_wordlist"],
    "wordlist/{}/change/": VIEW,
    "wordlist/{}/words/": CHANGE,
    "wordlist/{}/few/": CHANGE,
    "wordlist/{}/versions/": VIEW,
    "wordlist/{}/versions/1/": CHANGE,
    "wordlist/{}/reset/": CHANGE,
    "wordlist/{}/duplicate/": ["add_wordlist"],
    "wordlist/{}/look-up/": VIEW,
    "wordlist/{}/export/answers.txt": VIEW,
    "wordlist/{}/export/": VIEW,
    "wordlist/import/": ["add_wordlist"],
    "pastanswer/import/": ["add_pastanswer", "change_pastanswer"],
    "pastanswer/fetch/": ["add_pastanswer"],
}


@pytest.mark.parametrize(("page", "needs"), PAGES.items())
def test_every_page_needs_its_permission(client, django_user_model, lists_loaded, page, needs):
    url = "/admin/solver/" + page.format(WordList.objects.get(slug="original").id)
    assert "/admin/login/" in client.get(url).url
    user = django_user_model.objects.create_user("staff", is_staff=True)
    client.force_login(user)
    others = Permission.objects.exclude(codename__in=needs + CHANGE * (needs == VIEW))
    user.user_permissions.set(others)
    assert (client.get(url).status_code, client.post(url).status_code) == (403, 403)
    user.user_permissions.set(Permission.objects.filter(codename__in=needs))
    assert client.get(url).status_code != 403
