import json

from tests.cli.terminals import called, tiptoe


def words(tmp_path, content, *flags):
    (tmp_path / "list.csv").write_bytes(content)
    return called("words", "list.csv", *flags, cwd=tmp_path)


def test_the_words_go_to_standard_output_and_what_was_left_out_to_standard_error(tmp_path):
    result = words(tmp_path, "Week 3\r\nid;Word\r\n1;café\r\n2;007".encode("cp1252"), "--json")
    assert json.loads(result.stdout) == [{"word": "café"}, {"word": "007"}]
    assert result.stderr.endswith("Week 3; id, Word\n")


def test_an_unclear_column_names_the_columns_and_the_flag_that_settles_it(tmp_path):
    table = b"animal,sound\ncat,k\ndog,d"
    result = words(tmp_path, table)
    assert (result.returncode, result.stdout) == (2, "")
    assert all(part in result.stderr for part in ("list.csv", '1 "animal", 2 "sound"', "--column"))
    assert words(tmp_path, table, "--column", "Animal").stdout == "cat\ndog\n"


def test_a_pipe_keeps_every_letter_whatever_the_locale(tmp_path):
    (tmp_path / "list.txt").write_text("café\nёж\n", "utf-8")
    result = tiptoe("words", "list.txt", cwd=tmp_path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert result.stdout == "café\nёж\n"


def test_an_assumed_encoding_is_named_and_another_can_be_given(tmp_path):
    polish = "żaba\nsłoń\n".encode("cp1250")
    assert all(part in words(tmp_path, polish).stderr for part in ("was assumed", "UTF-8", "--encoding"))
    result = words(tmp_path, polish, "--encoding", "Windows-1250")
    assert (result.stdout, result.stderr) == ("żaba\nsłoń\n", "")
