"""The front door for an admin: word lists, past answers and groups of players."""

from django.contrib import admin
from django.contrib.auth import admin as accounts
from django.contrib.auth.models import Group, User

from solver.models import Group as PlayersGroup
from solver.models import PastAnswer, WordList

from .base import BaseAdmin
from .groups import PlayersGroupAdmin
from .past_answers import PastAnswerAdmin
from .word_lists import WordListAdmin


class UserAdmin(BaseAdmin, accounts.UserAdmin):  # type: ignore[type-arg]
    pass


class GroupAdmin(BaseAdmin, accounts.GroupAdmin):
    pass


admin.site.site_header = admin.site.site_title = "Wordlesite admin"
admin.site.index_template = "admin/solver/index.html"
admin.site.register(WordList, WordListAdmin)
admin.site.register(PastAnswer, PastAnswerAdmin)
admin.site.register(PlayersGroup, PlayersGroupAdmin)
admin.site.unregister([User, Group])
admin.site.register(User, UserAdmin)
admin.site.register(Group, GroupAdmin)
