"""Someone in the admin: reads a page's form, changes some fields and submits it."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup

from solver.models import WordList

LISTS = "/admin/solver/wordlist/"


class Editor:
    def __init__(self, client):
        self.client = client

    def open(self, url):
        return self._read(self.client.get(url, follow=True))

    def open_list(self, word_list, page="change"):
        return self.open(f"{LISTS}{word_list.id}/{page}/")

    def follow(self, label):
        return self.open(urljoin(self.url, self.page.find("a", string=label)["href"]))

    def submit(self, **changes):
        return self.post(self.url, self.fields(**changes))

    def post(self, url, data):
        return self._read(self.client.post(url, data, follow=True))

    @property
    def said(self):
        return [item.text.strip() for item in self.page.select(".messagelist li")]

    def fields(self, **changes):
        fields = {}
        for field in self.page.select_one("#content form[method=post]").select("[name]"):
            if field.name == "textarea":
                fields[field["name"]] = field.text.removeprefix("\n")
            elif field.name == "select":
                fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
            elif field.get("type") not in ("submit", "file", "checkbox") or field.has_attr(
                "checked"
            ):
                fields[field["name"]] = field.get("value", "on" * field.has_attr("checked"))
        return {name: value for name, value in (fields | changes).items() if value is not None}

    def confirm(self):
        assert self.page.select("input[value=Confirm]"), self.text
        return self.submit()

    def create(self, slug, **fields):
        self.open(f"{LISTS}add/").submit(**{"name": slug.title(), "slug": slug, **fields}).confirm()
        return WordList.objects.get(slug=slug)

    def _read(self, response):
        self.response, self.url = response, response.request["PATH_INFO"]
        self.page = BeautifulSoup(response.content, "html.parser")
        self.text = " ".join(self.page.get_text(" ").split())
        return self
