"""Deleting lists. A whole copy of each is kept first, so a slip loses nothing."""

import os
import shlex
import tempfile
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from solver.engine.types import InputError
from solver.models import HostChoices, WordList

from . import store, whole


def delete(list_ids: Collection[int], tell: Callable[[str], object]) -> None:
    """Delete all of the lists or none, and tell where their copies are."""
    with store.changing():
        doomed = WordList.objects.filter(id__in=list_ids)
        if not WordList.objects.filter(published=True).exclude(id__in=list_ids).exists():
            raise InputError(store.LAST_PUBLISHED)
        copies = {word_list.name: _keep_copy(word_list) for word_list in doomed}
        if default := doomed.filter(is_default=True).first():
            HostChoices.store(deleted_defaults=[*HostChoices.load().deleted_defaults, default.slug])
        doomed.delete()
    for name, copy in copies.items():
        tell(
            f"A whole copy of {name}, with its versions and past answers, is kept. "
            f"To bring it back: wordlesite import_list {shlex.quote(str(copy))}"
        )


@contextmanager
def new_copy(name: str, suffix: str) -> Iterator[Path]:
    """Give a private file in the data folder, to fill with what is about to be replaced."""
    folder = settings.DATA_DIR / "replaced"
    folder.mkdir(exist_ok=True)
    handle, path = tempfile.mkstemp(suffix, f"{name}-{timezone.now():%Y%m%d-%H%M%S}-", folder)
    os.close(handle)
    try:
        yield Path(path)
    except BaseException:
        Path(path).unlink()
        raise


def _keep_copy(word_list: WordList) -> Path:
    try:
        with new_copy(word_list.slug, ".wordlist.json") as copy, copy.open("wb") as file:
            file.write(whole.export(word_list, with_versions=True))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise InputError(
            f"A copy of {word_list.name} could not be kept in {settings.DATA_DIR} "
            f"({error.strerror}), so nothing was deleted."
        ) from error
    return copy
