"""What the solver stores."""

from .groups import ChatResult, Group, Member, Sender
from .lists import (
    EARLIEST_DAY,
    LISTING_COLUMNS,
    HostChoices,
    PastAnswer,
    SyncStatus,
    Version,
    WordList,
    Words,
    new_stamp,
    too_early,
)
from .players import JoinedDevice, JoinKey, KeptGame, Player, changing_games_of

__all__ = [
    "EARLIEST_DAY",
    "LISTING_COLUMNS",
    "ChatResult",
    "Group",
    "HostChoices",
    "JoinKey",
    "JoinedDevice",
    "KeptGame",
    "Member",
    "PastAnswer",
    "Player",
    "Sender",
    "SyncStatus",
    "Version",
    "WordList",
    "Words",
    "changing_games_of",
    "new_stamp",
    "too_early",
]
