"""PostgreSQL drops the connection just as a game is being kept."""

import psycopg
import pytest

from ..player import Player, RealClient

pytestmark = pytest.mark.cluster

# A sequence is not rolled back, so only the first try is cut off.
DROP_ONCE = """
CREATE SEQUENCE tries;
CREATE FUNCTION drop_once() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF nextval('tries') = 1 THEN PERFORM pg_terminate_backend(pg_backend_pid()); END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER drop_once BEFORE INSERT ON solver_keptgame
FOR EACH ROW EXECUTE FUNCTION drop_once();
"""


def test_the_last_press_fails_so_that_it_is_sent_again(new_site):
    with new_site().start("--workers", 1) as site:
        with psycopg.connect(site.variables["DATABASE_URL"]) as database:
            database.execute(DROP_ONCE)
        player = Player(RealClient(site.url)).play("geese:00022")
        form = player.fields() | {"press": "add", "guess": "those:22222"}
        assert [player.client.post("/play", form).status_code for _ in range(2)] == [503, 200]
        assert [game["guesses"] for game in player.kept] == ["geese those"]
