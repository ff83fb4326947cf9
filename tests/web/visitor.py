"""A browser without JavaScript, over Flask's test client: it follows links and submits forms."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import takewhile

from werkzeug.datastructures import MultiDict

from tests.support.menus import taps_to

VOID = {"input", "meta", "link", "br", "hr", "img"}


@dataclass
class Element:
    tag: str
    attributes: dict
    form: "Element | None"
    pieces: list = field(default_factory=list)
    description: "Element | None" = None
    is_inert: bool = False

    def __getitem__(self, name):
        return self.attributes.get(name)

    @property
    def text(self):
        return " ".join("".join(self.pieces).split())

    @property
    def name(self):
        hint = self.description.text if self.description else ""
        return self["aria-label"] or self.text.removesuffix(hint).strip()


class Page(HTMLParser):
    """The elements that a browser would show: what a <template> holds is left out."""

    def __init__(self, response):
        super().__init__()
        self.status, self.html = response.status_code, response.text
        self.path = response.request.path
        self.elements, self._open = [], []
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        element = Element(tag, {name: value or "" for name, value in attrs}, None)
        if self._open:
            parent = self._open[-1]
            element.form = parent.form or (parent if parent.tag == "form" else None)
            element.is_inert = parent.is_inert or parent.tag == "template"
        if not element.is_inert:
            self.elements.append(element)
        for around in self._open if element["id"] else ():
            if around["aria-describedby"] == element["id"]:
                around.description = element
        if tag not in VOID:
            self._open.append(element)

    def handle_endtag(self, tag):
        if tag not in VOID:
            assert self._open.pop().tag == tag, f"</{tag}> closes something else"

    def handle_data(self, data):
        for element in self._open:
            element.pieces.append(data)

    def all(self, name=None, **marks):
        """Links and buttons by name, or anything by attributes: data_box for data-box."""
        found = self.elements
        if name:
            pressable = (each for each in found if each.tag in ("a", "button"))
            found = [each for each in pressable if name == each.name]
        for mark, value in marks.items():
            found = [each for each in found if each[mark.replace("_", "-")] == str(value)]
        return found

    def one(self, name=None, **marks):
        (element,) = self.all(name, **marks)
        return element

    def form_of(self, control):
        return self.one(id=control["form"]) if control["form"] else control.form

    def fields(self, form):
        for each in self.elements:
            if each.tag == "select" and self.form_of(each) is form:
                yield each["name"], self._selected(each)
            if each.tag == "textarea" and self.form_of(each) is form:
                yield each["name"], "".join(each.pieces)
            if each.tag != "input" or self.form_of(each) is not form or each["disabled"] == "":
                continue
            if each["type"] not in ("radio", "checkbox") or each["checked"] == "":
                yield each["name"], each["value"] or ("on" if each["type"] == "checkbox" else "")

    def _selected(self, select):
        at = next(at for at, each in enumerate(self.elements) if each is select)
        options = list(takewhile(lambda each: each.tag == "option", self.elements[at + 1 :]))
        return next((each for each in options if each["selected"] == ""), options[0])["value"]

    @property
    def totals(self):
        marked = {each["data-total"]: each.text for each in self.elements if each["data-total"]}
        return [int(marked[str(seat)]) for seat in range(len(marked))]

    @property
    def text(self):
        return self.elements[0].text


class Visitor:
    def __init__(self, client, root=""):
        self.client, self.root = client, root
        self.open(f"{root}/")

    def open(self, address, method="GET", **request):
        assert address.startswith(f"{self.root}/"), f"{address} leaves the app"
        path, base = address.removeprefix(self.root), f"http://localhost{self.root}"
        response = self.client.open(path, base, method=method, **request)
        if response.status_code == 303:
            return self.open(response.location)
        self.page = Page(response)
        return self.page

    def press(self, label=None, typed=None, on=None, **marks):
        """`typed` replaces fields of the form, and `on` is an earlier page that is still open."""
        page = on or self.page
        # A picker can offer the same points for several hands.
        control = page.all(**marks)[0] if "data_points" in marks else page.one(label, **marks)
        if control.tag == "a":
            return self.open(control["href"])
        assert control["disabled"] is None
        form = page.form_of(control)
        values = MultiDict(page.fields(form))
        if control["name"]:
            values.add(control["name"], control["value"])
        for name, value in (typed or {}).items():
            values.setlist(name, value if isinstance(value, list) else [value])
        action = control["formaction"] or form["action"]
        if (control["formmethod"] or form["method"]) == "post":
            return self.open(action, "POST", data=values, headers={"Origin": "http://localhost"})
        return self.open(action, query_string=values)

    def from_menu(self, name):
        for label in taps_to(name):
            self.press(label)
        return self.page

    def choose(self, rules, typed=None):
        self.press(id="change-card", typed=typed)
        return self.press(value=rules, **{"class": "row"})

    def start(self, names=("Ada", "Ben"), **choices):
        if "rules" in choices:
            self.choose(choices.pop("rules"))
        return self.press(data_action="start", typed={"name": list(names), **choices})

    def write(self, box, points, column="main"):
        self.press(data_box=box, data_column=column)
        return self.press(data_points=points)
