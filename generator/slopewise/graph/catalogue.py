"""Every built-in quantity, each after those that its usual formula needs."""

from slopewise.graph import fit_quality, inference, line, predictions

QUANTITIES = {
    quantity.name: quantity for topic in (line, predictions, fit_quality, inference) for quantity in topic.QUANTITIES
}
