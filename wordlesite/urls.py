"""Every route."""

from django.contrib import admin
from django.urls import path, re_path
from django.views.generic import RedirectView

from solver.views import api
from solver.views.board import best, play, words
from solver.views.coach import explain, idea, review, review_start
from solver.views.entry import paste, screenshot
from solver.views.groups import filling, joining, managing, tables
from solver.views.links import share
from solver.views.players import devices, importing, progress
from solver.views.practice import links as practice_links
from solver.views.practice import views as practice
from solver.views.support import errors, pages
from solver.views.words import find, look_up, openers, past
from wordlesite.hosting.login import login, typed_code

urlpatterns = [
    path("", play.home, name="home"),
    path("play", play.play, name="play"),
    path("best", best.best, name="best"),
    path("more-words", words.words, name="more-words"),
    path("share/<path:token>", share.share, name="share"),
    re_path(r"^s/(?P<token>.*)$", share.shared_board, name="shared"),
    path("explain", explain.explain_guess, name="explain"),
    path("idea", idea.idea, name="idea"),
    path("words", find.find_words, name="words"),
    path("words/<word>", look_up.look_up, name="look-up"),
    path(
        "words/<word>/",
        RedirectView.as_view(pattern_name="look-up", query_string=True),
        name="look-up-with-a-slash",
    ),
    path("past-answers", past.past_answers, name="past-answers"),
    path("openers", openers.starting_words, name="openers"),
    path("openers/sheet", openers.second_guesses, name="second-guesses"),
    path("paste", paste.paste_result, name="paste"),
    path("screenshot", screenshot.screenshot, name="screenshot"),
    path("screenshot/shared", screenshot.screenshot, {"from_share_sheet": True}),
    path("screenshot/review", review_start.from_picture, name="review-picture"),
    path("review", review_start.start, name="review-start"),
    re_path(r"^r/(?P<token>.*)$", review.reviewed, name="review"),
    path("practice", practice.practice, name="practice"),
    path("practice/from/<token>", practice_links.try_again, name="try-again"),
    re_path(r"^c/(?P<token>.*)$", practice_links.challenge, name="challenge"),
    path("progress", progress.progress, name="progress"),
    path("progress.csv", progress.spreadsheet, name="progress-csv"),
    path("progress/import", importing.import_games, name="import"),
    path("progress/keep", importing.keep_own, name="keep-imported"),
    path("progress/delete", progress.delete, name="delete-games"),
    path("progress/<int:number>", progress.game, name="kept-game"),
    path("progress/<int:number>/delete", progress.delete, name="delete-game"),
    path("progress/devices", devices.devices, name="devices"),
    path("progress/code", typed_code, name="join-by-code"),
    path("join/<token>", devices.join, name="join"),
    path("groups", joining.groups, name="groups"),
    path("groups/<int:number>", tables.group, name="group"),
    path("groups/<int:number>/head-to-head", tables.head_to_head, name="group-head-to-head"),
    path("groups/<int:number>/recap", tables.recap, name="group-recap"),
    path("groups/<int:number>/settings", managing.settings, name="group-settings"),
    path("groups/join/<token>", joining.join, name="group-join"),
    # These two handle a whole chat, so their paths are those of its pool of threads.
    path("progress/keep/for/<int:number>", filling.fill, name="group-fill"),
    path("progress/keep/from/<int:number>", filling.copy, name="group-copy"),
    path("about", pages.about, name="about"),
    path("healthz", api.healthz),
    path("api/v1/advice", api.advice),
    path("api/v1/words", api.words),
    path("admin/login/", login),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
