from tests.support.matches import agent, person, play, run_agents, start
from tests.support.tables import PASSING, whisper


def test_models_play_a_whole_scorable_match(server):
    server.script({"deal": PASSING, "message": "This suits us."})
    match = run_agents(start("scorable", *[agent("llm")] * 6, config={"speaking_turns": 6}))
    assert match.outcome.terms["parties_agreed"] == 6
    assert [move.is_fallback for move in match.log.all()] == [False] * 8
    assert ["You called this meeting" in r.text for r in server.requests].count(True) == 3


def test_a_private_line_is_in_its_hearers_prompts_alone(server):
    server.script({"deal": PASSING, "message": "Noted."})
    match = start("scorable", person(), *[agent("llm")] * 5, config={"speaking_turns": 6})
    whisper(match, "player_1", "player_3", "Between us: the tram.")
    run_agents(match)
    assert match.log.last().audience == "player_1"
    while match.is_active:
        run_agents(play(match, {"deal": PASSING}))
    told = {("(player_3)" in r.text, "Between us" in r.text) for r in server.requests}
    assert told == {(True, True), (False, False)}
