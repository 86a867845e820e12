"""In each case `OF` marks an `of` that is to be corrected; any other must stay."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from hoo_ngram import HooError
from hoo_ngram.formats import prose
from hoo_ngram.text.sentences import sentences
from hoo_ngram.text.tokens import visible

PLAIN = [
    "It depends OF the\nweather, and\nOF you.",
    "See http://a.org/x?b=of&of=1 or www.a.org/#of or of@of.org now. It depends OF you.",
    "The work OF (Smith & Lee, 2010) and OF Kim et al. (2009) and OF [1, 2] depends OF you.",
    "We met (in spring OF 2010) there.",
    "The value of `of` and OF $x of y$ depends OF you.",
    "I don`t think OF it and can`t.",
    "It costs $5 OF my money and $6 now.",
    "Run\n```\nend of file\n```\nIt depends OF you.",
    "Run\n$ tail end of file\n>>> print(end of file)\nand see. It depends OF you.",
    "> It depends\n> OF you.\n>\n>> And\n>> OF me.",
]
MARKDOWN = [
    "---\ntitle: end of file\n---\n# End OF it #\n\nEnd OF it\n===",
    "+++\ntitle = 'end of file'\n+++\nEnd OF it.",
    "End **OF** it, end *OF the* day, ~~end OF it~~, `end of it`, ``a ` of b``.",
    "```\nend of file\n```\n\n    end of file\n\n~~~\nend of file",
    '[End OF it](<end of it> "end of it") and ![end of it](of.png) and <http://a.org/of>',
    "[end of it] and [end of it][] but [end OF it][end of it]\n\n[end of it]: /of 'end of it'",
    "> End OF\n> it and `end\n> of it`.\n\n1. End OF it\n\t- [x] end OF it",
    "| end OF it | end OF it |\n|-|-|\n| `of` | a \\| b end OF it | end of it |",
    "End OF it $end of it$ and \\(end of it\\).\n\n$$\nend of\n\nit\n$$\n",
    "\\begin{align}\nend of it\n\\end{align}\n\nA case OF \\cite{of} here.",
    '<div>\nend OF it\n</div>\n\nEnd <b title="end of it">OF</b> it <!-- end of it -->.',
    "Then <code>end of it</code> and <kbd>end of it</kbd> and the end of <name> here.",
    "End OF it.[^of]\n\n[^of]: End OF it.\n\n    End OF it.",
    "The work OF [@smith, end of it] and OF @lee and [[end of it]] and {{ end of it }}.",
    "A pro**of** and **of**ten, end_of_it and *x*-of-it.",
    "!!! note\n    End OF it.\n\nTerm\n: End OF it.",
    "So\n$$\nend of it\n$$\nand $$ end of it $$ and so end OF it.",
    "The end of `x` and `x` of it.",
    "I don`t think OF it and can`t. I `m fond OF it and don `t mind `end of it`.",
    "    Dear Sam,\n\n\tIt is the end OF it.\n\nSee\n\n    s = 'It is the end of it.'",
    "---\nIt is the end OF it.\n\n---\nEnd OF it.",
    "<p>End of <code>x</code> it, end OF it.</p>\n<pre>\nend of it\n\nend of it</pre>",
    "<div>\n<script>\nend of it\n\nend of it</script>\nEnd OF it `end of it`.\n</div>",
    "> <Note kind={{end of it}}>\n> End OF it.\n> </Note>\n\n<!-- end of it\n\nend of it -->",
    "Use a <pre> tag.\n\nEnd OF it.",
    "{{< highlight go >}}\nEnd of it.\n\nEnd of it.\n{{< /highlight >}}\nEnd OF it.",
    "So\n{% highlight ruby %}\n# End of it.\n{% endhighlight %}\n\nEnd OF it.",
    "So {% highlight c %}the end of it all{% endhighlight %} is the end OF it.",
    "{{< code file=a >}}\nEnd OF it.\n{{< code >}}\nend of it\n{{< /code >}}",
    "{{% note %}}\nEnd OF it.\n{{% /note %}}\n{{< tab lang=c >}}\nend of it\n{{< /tab >}}",
    "- So\n  \\begin{verbatim}\n  End of it.\n\n  End of it.\n  \\end{verbatim}\n- End OF it.",
    "\\begin{quote}\nIt is the end OF it.\n\\end{quote}",
    "````{note}\n:name: end of it\nEnd OF it.\n```\nend of it\n```\n````\nEnd OF it.",
    "```{python}\nend of it\n```\n:::{math}\nend of it\n:::\n::: end of it\nEnd OF it.\n:::",
    'import A from "end of it"\nexport const b = "end of it"\n\nEnd OF it.',
]
HTML = [
    "<!DOCTYPE html><title>End OF it</title><p title='end of it'>End <b>OF</b> it<p>End OF it",
    "<style>end of it</style><script>a < b; end of it</script><!-- end of it -->End OF it.",
    "<PRE>end <b>of</b> it</PRE><p>So <code>end <code>x</code> of it</code> is the end OF it.",
    "<table><tr><td>end OF it<td lang=fr>end of it<td>end OF it</table>",
    "<div class='highlight x'><div>end of it</div>end of it</div>End OF it.",
    "End&nbsp;OF it, a pro&#111;f OF caf&eacute; and a < b OF it.",
    "<?php if ($a > 1) { end of it } ?><% end of it %>{{ end of it }} So the end OF it.",
    "{% highlight html %}<p>end of it<pre>{% endhighlight %}<p>End OF it.",
    "End OF \\(end of it\\), end OF <math><mi>of</mi></math>. So \\[end of it\\] it is.",
    "<textarea>end of it</textarea><svg><text>end of it</text></svg><p>End<br>OF it.",
    "<my-card>\nEnd OF it.\n</my-card><p translate=no>end of it</p><del>end of it</del>",
]
LATEX = [
    "\\documentclass{a}\nend of it\n\\begin{document}\nEnd OF it.\n\\end{document}\nend of it",
    "End OF it. % end of it\nIt is 5\\% more, end OF it.",
    "\\section*[end of it]{End OF it}\\label{end of it} End \\emph{OF \\textbf{it}} {\\em OF it}.",
    "A $end of it$$x$ b \\(end of it\\) c \\[end of it\\] d $$end of it$$ e $\\text{$x$ of it}$.",
    "The work OF \\cite{a} and OF~\\citep[end of it]{b} and \\citet{c} OF it.",
    "\\begin{align*}end of it\\end{align*} \\begin{mine}end of it\\end{mine} So end OF it.",
    "\\begin{lstlisting}\n{ $ % end of it\n\\end{lstlisting}\nSo end OF it.",
    "\\verb|end of {| a \\verb*+end of $+ b \\lstinline[x]!end of it! c. So end OF it.",
    "\\url{http://a.org/%20 of it} and \\href{http://a.org/%20 of it}{end OF it}",
    "\\texttt{end of it} and {\\tt end of it} and \\mine{end of it} {end of it}. So end OF it.",
    "It is\\footnote{End OF it \\url{a%b}.} so, end OF it.",
    "\\begin{itemize}\\item[end of it] End OF it\\end{itemize}",
    "\\begin{tabular}{l of l} end OF it & \\multicolumn{1}{c}{end OF it} \\\\ \\end{tabular}",
    "\\newcommand{\\be}{\\begin{equation}}\\newcommand{\\ee}{\\end{equation}}\n"
    "\\be end of it \\ee So end OF it.",
    "\\def\\a#1{end of it}\\newcommand\\b[1]{end of it} So end OF it.",
    "\\newtheorem{thm}{End of it}\\begin{thm}[end of it] End OF it.\\end{thm}",
    "\\iffalse end of it \\fi So \\textcolor{end of it}{end OF it} and pr\\'{o}of.",
    "A stray $ at the end of it\n\nEnd OF it.",
    "The end OF Figure~\\ref{end of it}, OF \\cref{a}, OF $x$ and OF \\(y\\), but of $$z$$.",
    "\\begin{CJK*}{end of it}{b}End OF it\\end{CJK*}\\begin{IEEEproof}End OF it\\end{IEEEproof}",
    "\\begin{mine}[end of it]{end of it}\nIt is the end OF \\emph{it}, $x_1=2$.\n\\end{mine}",
    "\\begin{mine}\nprint(end of it)\n\\end{mine}\\begin{pycode}The end of it.\\end{pycode}",
    "\\begin{exe}\\ex It is the end of it.\\end{exe} So end OF it.",
    "\\begin{align*}end of it\n\\intertext{the end OF it}\nend of it\\end{align*}",
    "\\lstnewenvironment{go}{}{}\\begin{go}The end of it.\\end{go}",
    "\\newenvironment{eq}{\\begin{align}}{\\end{align}}\\begin{eq}The end of it.\\end{eq}",
    "\\begin{otherlanguage}{french}The end of it.\\end{otherlanguage} So end OF it.",
    "\\mine{end of it}{It is the end OF it.}{end of it} \\texttt{It is the end of it.}",
    "\\newcommand{\\new}[1]{\\textcolor{blue}{#1}} It is the end \\new{OF} it.",
    "\\newcommand{\\key}[1]{{\\ttfamily #1}} Type \\key{It is the end of it.}",
    "\\parbox[t]{end of it}{end OF it} \\resizebox{a}{b}{end OF it}",
    "\\documentclass{a}\n\\title{End OF it}\n\\author{End of it}\n\\begin{document}",
    "\\begin{algorithm}\n\\caption{End OF it}\n\\While{end of it}\n\\end{algorithm}",
]
CASES = [
    (name, case)
    for name, cases in {"a.txt": PLAIN, "a.MD": MARKDOWN, "a.html": HTML, "a.tex": LATEX}.items()
    for case in cases
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=["lf", "crlf", "cr"])
@pytest.mark.parametrize(("name", "case"), CASES)
def test_only_prose_is_edited(fixed, name, case, line_end):
    case = case.replace("\n", line_end)
    assert fixed(name, case.replace("OF", "of")) == case.replace("OF", "on")


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.md", "I saw **dog** run.", "I saw the **dog** run."),
        ("a.md", "I saw [dog](a) run.", "I saw the [dog](a) run."),
        ("a.md", "> I saw\n> dog run.", "> I saw\n> the dog run."),
        ("a.md", ">I saw\n>dog run.", ">I saw\n>the dog run."),
        ("a.md", "We go *up\nhill* now.", "We go *up\nhill* now."),
        ("a.tex", "We go\nup\nhill now.", "We go\nup\nhill now."),
        ("a.tex", "Up \\textcolor{red}{hill} we go.", "\\textcolor{red}{hill} we go."),
        ("a.tex", "Up {\\em hill} we go.", "{\\em Hill} we go."),
        ("a.md", "# Dog food\n\n- Feed dog", "# Dog food\n\n- Feed dog"),
        ("a.tex", "\\section{Dog food} Feed dog.", "\\section{Dog food} Feed the dog."),
        ("a.md", "- Dog is out.", "- The dog is out."),
        ("a.md", "Up *the hill* we go.", "*The hill* we go."),
        ("a.tex", "I saw \\emph{dog} run.", "I saw the \\emph{dog} run."),
        ("a.tex", "I saw {\\em dog} run.", "I saw {\\em the dog} run."),
        ("a.tex", "I saw %a\ndog run.", "I saw %a\nthe dog run."),
        ("a.txt", "> I saw\n>dog run.", "> I saw\n>the dog run."),
        ("a.txt", "Buy:\n- dog food\n- tea", "Buy:\n- dog food\n- tea"),
        ("a.txt", "We feed dog with:\n- meat", "We feed the dog with:\n- meat"),
        ("a.txt", "Food for dog:\n- meat", "Food for dog:\n- meat"),
        ("a.html", "<h1>Dog food</h1>I saw <i>dog</i>.", "<h1>Dog food</h1>I saw the <i>dog</i>."),
        ("a.html", "I saw&nbsp;dog run.", "I saw&nbsp;the dog run."),
        ("a.tex", "We go up~\\ref{a} now.", "We go~\\ref{a} now."),
        ("a.tex", "\\item Dog is out.", "\\item The dog is out."),
    ],
)
def test_words_come_and_go_outside_markup(fixed, name, text, expected):
    assert fixed(name, text) == expected


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tex", "A\n\\cite{b\n\nc", r"a.tex:2: \{ is never closed"),
        ("a.tex", "\n\n\\begin{align} x", r"a.tex:3: \\begin\{align\} is never closed"),
        ("a.md", "A\n\n" + "> " * 5000 + "b", "a.md:3: .* nested too deeply"),
        ("a.pdf", "%PDF-1.4", "a.pdf: .* save it as .docx"),
        ("a.docx", "plain text", "a.docx: not a Word document"),
    ],
)
def test_what_cannot_be_read_is_named(fixed, name, text, message):
    with pytest.raises(HooError, match=message):
        fixed(name, text)


@pytest.mark.parametrize(
    ("name", "opening", "closing"),
    [("a.tex", "\\emph{", "}"), ("a.tex", "\\begin{quote}", "\\end{quote}"), ("a.md", "*", "*")],
)
def test_deep_inline_nesting_is_read(fixed, name, opening, closing):
    text = opening * 3000 + "end of it" + closing * 3000
    assert fixed(name, text) == text.replace(" of ", " on ")


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(prose.MAX_TEXT_BYTES + 1)
    with pytest.raises(HooError, match="larger than 50 MB"):
        prose.read(tmp_path / "a.txt")


WORDS = ["of ", " of", "go up ", " dog", "dog ", "Dog ", "it ", "it. ", "\n", "\n\n", " "]
MARKDOWN_PIECES = [
    "*",
    "**",
    "`",
    "[",
    "](u)",
    "]",
    "> ",
    ">",
    "- ",
    "# ",
    "<b>",
    "</b>",
    "\\",
    "|",
]
LATEX_PIECES = [
    "\\emph{",
    "{",
    "}",
    "$",
    "%",
    "\\x",
    "\\item ",
    "[",
    "]",
    "~",
    "\\verb|",
    "|",
    "\\",
]
OTHER_PIECES = [
    *("<p>", "<code>", "</code>", "<sup>", "</sup>", "<br>", "<!--", "-->", "<![", "&amp;", "&"),
    *("&nbsp;", "&eacute;", "{% code %}", "{% endcode %}", "```{note}", "    ", "\r\n", "1. "),
    *("\\begin{x}", "\\end{x}", "\\ref{a}", "\\'e", "aB", ".py", "--", ".", "[1]", "$x$"),
]


def documents(*pieces):
    return st.lists(st.one_of(*pieces), max_size=25).map("".join)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(
    st.sampled_from(["a.txt", "a.md", "a.html", "a.tex"]),
    documents(
        st.sampled_from(WORDS),
        st.sampled_from(MARKDOWN_PIECES + LATEX_PIECES + OTHER_PIECES),
        st.text(max_size=2),
    ),
)
def test_marks_are_ordered_and_edits_stay_out_of_them(eager, name, text):
    try:
        part = prose.parse(text.encode(), Path(name))
    except HooError:
        return
    assert part.text == text.removeprefix("\ufeff")
    marks = sorted([*part.markup, *part.opaque, *(span[:2] for span in part.stand_ins)])
    edges = [edge for span in marks for edge in span]
    assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges)
    assert len(visible(part)) == len(part.text)
    for sentence in sentences(part):
        assert len(sentence.spans) == len(sentence.tokens) == len(sentence.words)
    for edit in eager.correct(part):
        assert part.text[edit.start : edit.end] == edit.original
        assert not any(start < edit.end and edit.start < end for start, end in marks)


def inline(inner):
    wrappers = ["*{}*", "**{}**", "[{}](of)", "`{}`", "<b>{}</b>", "({})", "![{}](of)"]
    joined = st.lists(inner, min_size=1, max_size=4).map(" ".join)
    return joined | st.builds(str.format, st.sampled_from(wrappers), joined)


PHRASES = st.sampled_from(["of", "go up", "up it", "dog", "Dog", "it", "it."])
BLOCK = st.builds(
    lambda prefix, lines: prefix[0] + f"\n{prefix[1]}".join(lines),
    st.sampled_from([("", ""), ("> ", "> "), (">", ">"), ("- ", "  "), ("> 1. ", ">    ")]),
    st.lists(st.recursive(PHRASES, inline, max_leaves=6), min_size=1, max_size=3),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(BLOCK, min_size=1, max_size=3).map("\n\n".join))
def test_fixed_markdown_renders_with_the_same_structure(fixed, text):
    def structure(markdown):
        blocks = MarkdownIt().parse(markdown)
        tokens = [token for block in blocks for token in (block.children or [block])]
        return [(t.type, t.attrs, t.content) for t in tokens if t.type != "text"]

    assert structure(fixed("a.md", text)) == structure(text)
