"""The admin's log-in, throttled. Attempts are counted in the database, so across every host."""

from datetime import timedelta

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from solver.engine.spelling import normalise
from solver.models import LoginAttempt
from solver.views.refusal import refusal

from .middleware import client_of

WINDOW = timedelta(minutes=15)
MOST_FROM_A_CLIENT = 5
MOST_FOR_A_NAME = 30  # higher, since anyone can use these up to keep the real admin out


def login(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return admin.site.login(request)
    LoginAttempt.objects.filter(at__lt=timezone.now() - WINDOW).delete()
    # Stored as a digest: people type their password into the wrong box.
    name = salted_hmac("login", normalise(request.POST.get("username", ""))).hexdigest()
    # Counted before the password is checked, so that attempts made at once see each other.
    attempt = LoginAttempt.objects.create(client=client_of(request), name=name)
    if (
        LoginAttempt.objects.filter(client=attempt.client).count() > MOST_FROM_A_CLIENT
        or LoginAttempt.objects.filter(name=name).count() > MOST_FOR_A_NAME
    ):
        attempt.delete()
        message = f"Too many attempts to log in. Try again in {WINDOW.seconds // 60} minutes."
        return refusal(request, 429, message, retry_after=WINDOW.seconds)
    response = admin.site.login(request)
    if response.status_code == 302:  # logged in
        LoginAttempt.objects.filter(client=attempt.client, name=name).delete()
    return response
