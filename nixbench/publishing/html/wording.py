"""What the page of studies and the page of a site say in the same words."""

from nixbench.analysis.comparison import p_text
from nixbench.analysis.ledger import Reliability
from nixbench.analysis.report import Configuration
from nixbench.publishing.reports.numbers import percent
from nixbench.publishing.site.model import Row, Setup


def subtitle(setup: Configuration | Setup) -> str:
    agent = " ".join(filter(None, (setup.agent, setup.agent_version)))
    return " · ".join(filter(None, (agent, setup.model_id, setup.effort)))


def reliability_text(rates: Reliability | Row) -> str:
    return (
        f"Timeouts: {percent(rates.timeout_rate)}. "
        f"Invalid tries, which enter no score: {percent(rates.invalid_measurement_rate)}."
    )


def standing_text(distinguishable: bool, p_value: float) -> str:
    verdict = "Behind" if distinguishable else "Cannot be told apart from"
    return f"{verdict} no. 1 ({p_text(p_value)})"
