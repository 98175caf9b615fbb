from loadtests import chaos


def test_nothing_is_lost_while_each_part_fails_in_turn(capsys):
    chaos.run(outage=3, posters=1)
    assert capsys.readouterr().out.count("Without") == 5
