"""What an admin has typed and uploaded, kept so that a form can come back with all of it."""

import uuid
from base64 import b64decode, b64encode
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from django.http import HttpRequest

from solver.reading import MAX_FILE_BYTES

from . import stash

KEPT = "_kept"  # After a file field's name, this names the tick box that stands for a kept file.

F = TypeVar("F", bound=forms.Form)


class KeptFileField(forms.FileField):
    """No page can fill in a file field, so the template offers the kept file beside it."""

    kept_as = ""
    kept_name = ""


def form_for(request: HttpRequest, kind: type[F], initial: dict[str, Any]) -> F:
    """The form as it was posted, or as the draft in the address has it, or else a new one."""
    data = request.POST.dict() if request.method == "POST" else _asked_for(request)
    if not data:
        return kind(initial=initial)
    form = kind(data, request.FILES.copy(), initial=initial)
    files = [name for name, field in form.fields.items() if isinstance(field, KeptFileField)]
    # An error makes the form check itself, so every file is attached before any is added.
    lost = [name for name in files if not _attach(request, form, name)]
    for name in lost:
        form.add_error(name, "That file is no longer kept. Upload it again.")
    return form


def _asked_for(request: HttpRequest) -> dict[str, Any]:
    if "draft" not in request.GET:
        return {}
    if not (data := stash.get(request, request.GET["draft"])):
        messages.warning(request, "What you entered has since been saved, or is over a day old.")
    return data


def _attach(request: HttpRequest, form: Any, name: str) -> bool:
    """Keep a new upload, or give the form the one that was kept. Return False if that has gone."""
    if upload := form.files.get(name):
        form.data[name + KEPT] = _keep_file(request, name, upload)
    elif key := form.data.get(name + KEPT):
        if (kept := stash.get(request, name + KEPT)).get("key") != key:
            return False
        upload = form.files[name] = SimpleUploadedFile(kept["name"], b64decode(kept["bytes"]))
    if upload:
        field = form.fields[name]
        field.kept_as, field.kept_name = form.data[name + KEPT], upload.name
    return True


def _keep_file(request: HttpRequest, field: str, upload: "UploadedFile[bytes]") -> str:
    """Each field keeps only its latest file, so that refused uploads do not pile up."""
    if (upload.size or 0) > MAX_FILE_BYTES:
        return ""  # The reader refuses it.
    key, text = uuid.uuid4().hex, b64encode(upload.read()).decode()
    stash.put(request, field + KEPT, {"key": key, "name": upload.name, "bytes": text})
    upload.seek(0)
    return key


def keep(request: HttpRequest, data: dict[str, Any]) -> str:
    """Keep a form's values, and return the draft's name."""
    key = uuid.uuid4().hex
    stash.put(request, key, data)
    return key


def discard(request: HttpRequest, key: str) -> None:
    files = [name for name in stash.get(request, key) if name.endswith(KEPT)]
    stash.drop(request, key, *files)
