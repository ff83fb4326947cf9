"""Which rule sets share their records."""

from functools import cached_property

from yahtzee.rules import RULES
from yahtzee.rules.definition import scoring_hash
from yahtzee.rules.model import Rules


class PlayedRules:
    """Rules that differ only in where a box stands are filed under the first of them."""

    def __init__(self) -> None:
        self.by_id = dict(RULES)
        self._filed_under: dict[str, Rules] = {}

    @cached_property
    def _firsts(self) -> dict[str, Rules]:
        return {scoring_hash(rules): rules for rules in RULES.values()}

    def add(self, rules: Rules) -> None:
        if rules.id not in self.by_id:
            self._filed_under[rules.id] = self._firsts.setdefault(scoring_hash(rules), rules)
            self.by_id[rules.id] = rules

    def key(self, rules: Rules | str) -> str:
        """The id under which the records of these rules, or of those with this id, are kept."""
        if isinstance(rules, str):
            return self._filed_under[rules].id if rules in self._filed_under else rules
        if rules.id in self.by_id:
            return self.key(rules.id)
        return self._firsts.get(scoring_hash(rules), rules).id

    def places(self, rules_id: str) -> list[int] | None:
        """For each place of these rules, its index where they are filed. None if that is alike."""
        first = self._filed_under.get(rules_id)
        if first is None or first.id == rules_id:
            return None
        return [first.place(p.box.id, p.column.id).index for p in self.by_id[rules_id].places]
