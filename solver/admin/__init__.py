"""The front door for an admin: word lists and past answers."""

from django.contrib import admin

from solver.models import PastAnswer, WordList

from .past_answers import PastAnswerAdmin
from .word_lists import WordListAdmin

admin.site.site_header = admin.site.site_title = "Wordlesite admin"
admin.site.register(WordList, WordListAdmin)
admin.site.register(PastAnswer, PastAnswerAdmin)
