from verbwise import analyze


def test_a_notebook_shows_each_role_in_place():
    picture = analyze("Ann gave Bob the key.")._repr_html_()
    assert '<mark class="vw-doer">Ann <small>Agent</small></mark>' in picture
    assert "give-13.1" in picture


def test_markup_and_dollars_stay_text():
    picture = analyze("Ann gave <script>x</script> $5 or $6.")._repr_html_()
    assert "<script" not in picture
    assert "&lt;script&gt;x&lt;/script&gt; $5 or $6." in picture
    assert "mathjax_ignore" in picture


def test_a_notebook_is_not_given_a_whole_book():
    picture = analyze("Good day!\n\n" * 103)._repr_html_()
    assert picture.count("Good day!") == 100
    assert "and 3 more sentences" in picture
