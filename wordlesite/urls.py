from django.contrib import admin
from django.urls import path

from solver.views import api, best, errors, pages, play, words

urlpatterns = [
    path("", play.home, name="home"),
    path("play", play.play, name="play"),
    path("best", best.best, name="best"),
    path("words", words.words, name="words"),
    path("how-it-works", pages.how_it_works, name="how-it-works"),
    path("healthz", api.healthz),
    path("api/v1/advice", api.advice),
    path("admin/", admin.site.urls),
]

handler404 = errors.not_found
