"""Works out what the page prints, exactly, as a student with a perfect calculator would."""

import html
import re
from decimal import Decimal, localcontext
from xml.etree import ElementTree

NUMBER = r"\d+\.?\d*(?:e[-+]?\d+)?"
_POWERS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_FUNCTIONS = {"ln": Decimal.ln, "log": Decimal.log10, "sqrt": Decimal.sqrt}


def words(markup):
    return html.unescape(" ".join(re.sub(r"<[^>]*>", " ", markup).split()))


def exact(text):
    return Decimal(text.replace("−", "-").replace(",", ""))


def last_place(text):
    return Decimal(1).scaleb(exact(text).as_tuple().exponent)


def calculate(expression, **names):
    with localcontext(prec=80):
        source = re.sub(rf"(?<![\w.]){NUMBER}", r"D('\g<0>')", expression)
        return eval(source, {"D": Decimal, **_FUNCTIONS, **names})


def evaluated(equation, row):
    """The equation's right side, for a row that maps each predictor's name to its value."""
    right = equation.split(" = ", 1)[1].replace("−", "-").replace("log₁₀", "log").replace("√", "sqrt")
    right = re.sub(r"\[(\w+) = (\w+)\]", lambda found: str(int(row[found[1]] == found[2])), right)
    right = re.sub(r"[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda found: "**" + found[0].translate(_POWERS), right)
    right = re.sub(r"(?<=\d)(?=[xc(])", "*", right).replace("·", "*")
    return float(
        calculate(
            right, **{name: Decimal(repr(value)) for name, value in row.items() if not isinstance(value, str)}
        )
    )


def formula_text(mathml):
    """A formula of numbers as Python, with ± and "to" left in."""

    def text(node):
        tag, parts = node.tag.partition("}")[2], [text(child) for child in node]
        if tag == "mfrac":
            return f"(({parts[0]})/({parts[1]}))"
        if tag == "msqrt":
            return f"sqrt({''.join(parts)})"
        if tag == "msup":
            return f"{parts[0]}**{parts[1]}"
        return (node.text or "") + "".join(parts)

    plain = text(ElementTree.fromstring(mathml)).replace("−", "-").replace("×", "*").removeprefix("=")
    return re.sub(r"(?<=\d)sqrt", "*sqrt", plain)
