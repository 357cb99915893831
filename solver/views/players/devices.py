"""One history on several devices: offering it, joining it, and cutting the others off."""

from secrets import token_hex
from typing import Any

import segno
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from solver.devices import joining, keys
from solver.engine.types import InputError
from solver.language import gettext_lazy
from solver.models import KeptGame

from ..support.refusal import refusal
from ..support.request import Request, page_or_form
from ..support.secret import secret_address

NOT_A_CODE = gettext_lazy(
    "A code has %(length)s letters and figures. Check it, or paste the link.",
    length=keys.CODE_LENGTH,
)
WRONG_CODE = gettext_lazy(
    "That code or link is wrong, has been used, or has run out. Check it, or get a new one."
)


@never_cache
@page_or_form
def devices(request: Request) -> HttpResponse:
    """A link is shown only in the reply to the press that made it, as it is not stored."""
    shown: dict[str, Any] = {}
    match request.POST.get("do"):
        case "invite":
            with joining.holding(request.device) as player:
                token, code = keys.invite(player)
            shown = {"code": code, **_link_to(request, token)}
        case "recovery":
            with joining.holding(request.device) as player:
                shown = _link_to(
                    request, keys.new_recovery_token(player, request.POST.get("key", ""))
                )
        case "cut-off":
            joining.cut_off_others(request.device)
            return redirect(reverse("devices", query={"alone": 1}))
    return _page(request, shown)


def _link_to(request: Request, token: str) -> dict[str, str]:
    link = request.build_absolute_uri(reverse("join", args=[token]))
    # Cameras want dark on light, in dark mode too.
    picture = segno.make(link, micro=False).svg_inline(
        light="#fff", omitsize=True, svgclass=None, lineclass=None
    )
    return {"link": link, "qr_code": picture}


def _page(request: Request, shown: dict[str, Any], status: int = 200) -> HttpResponse:
    request.device.remember()
    context = {
        "others": joining.count_others(request.device),
        "has_recovery_link": keys.recovery_keys(request.player).exists(),
        "key": token_hex(16),
        "minutes": keys.GOOD_FOR.seconds // 60,
    }
    return render(request, "players/devices.html", context | shown, status=status)


@never_cache
@page_or_form
def typed_code(request: Request) -> HttpResponse:
    """Lead from a right code to its link. The host makes guessing slow, around this view."""
    if request.method != "POST":
        return _page(request, {})
    typed = request.POST.get("code", "")
    token = keys.token_in(typed)
    if token and (key := keys.key_to(token)) and not key.used:
        return redirect("join", token)
    return _page(request, {"typed": typed, "error": WRONG_CODE if token else NOT_A_CODE}, 400)


@never_cache
@page_or_form
@secret_address
def join(request: Request, token: str) -> HttpResponse:
    """Ask first, so that a chat's preview of the link uses nothing up."""
    key = keys.key_to(token)
    is_own = bool(key and key.player_id == request.player.id)
    if not key or (key.used and not is_own):
        return refusal(request, 404, str(joining.SpentError()))
    if is_own and (key.used or request.method == "POST"):
        return redirect("progress")
    context: dict[str, Any] = {"is_own": is_own}
    if request.method == "POST":
        try:
            joining.join(request.device, key)
            return redirect("progress")
        except InputError as error:
            if joining.has_joined(request.device, key):  # Join was pressed twice at once.
                return redirect("progress")
            context["error"] = str(error)
    request.device.remember()  # Otherwise two presses would make two devices of a newcomer.
    context |= {
        "here": request.player.games.count(),
        "there": KeptGame.objects.filter(player=key.player_id).count(),
    }
    return render(request, "players/join.html", context, status=400 if "error" in context else 200)
