"""Believable specs that no one has tuned to. To print one: python -m benchmarks.generated NUMBER [SEED]"""

import random
import sys
from math import floor, log10

import yaml


def names(text):
    return text.split()


# In the order in which a teacher would ask them.
PARTS = names("""
    mean_x mean_y sd_x sd_y s_xx s_yy s_xy r slope intercept equation predicted_change slope_in_new_units
    r_in_new_units prediction prediction_at_mean residual residual_table residual_sum missing_residual ss_other_line
    ss_total ss_residual ss_regression r_squared percent_explained df ms_residual residual_sd f se_slope se_intercept
    t_slope t_r p_slope t_critical slope_interval mean_interval prediction_interval leverage slope_without_point
""")
ABOUT_A_POINT = {"leverage", "slope_without_point"}
ABOUT_SCATTER = {"ss_residual", "missing_residual", *PARTS[PARTS.index("ms_residual") :]}
FROM_TABLE = set(PARTS) - ABOUT_A_POINT
FROM_SUMS = FROM_TABLE - {"residual_table", "ss_other_line"}
FROM_SUMMARY = FROM_SUMS - set(names("mean_x mean_y sd_x sd_y s_xy r"))
FROM_LINE = set(names("predicted_change slope_in_new_units prediction residual residual_sum"))
FROM_R_SQUARED = set(names("r r_in_new_units percent_explained"))
FROM_OUTPUT = set(names("equation df residual_sd se_slope se_intercept t_slope p_slope t_critical slope_interval"))
# What is shown, how often, and the parts that can be answered from it.
LAYOUTS = (
    (["table", "scatterplot"], 5, FROM_TABLE),
    (["table"], 2, FROM_TABLE),
    (["table", "equation"], 1, FROM_LINE | set(names("residual_table ss_other_line ss_residual residual_sd"))),
    (["summary"], 3, FROM_SUMMARY),
    (["scatterplot", "summary"], 1, FROM_SUMMARY),
    (["sums"], 2, FROM_SUMS),
    (["scatterplot", "equation", "r_squared"], 1, FROM_LINE | FROM_R_SQUARED),
    (["output"], 2, FROM_LINE | FROM_R_SQUARED | FROM_OUTPUT),
    (["scatterplot", "output"], 1, FROM_LINE | FROM_R_SQUARED | FROM_OUTPUT),
    (["anova"], 1, set(names("ss_regression r_squared percent_explained df ms_residual residual_sd f t_critical"))),
)
BLANKED_IF_ASKED = {"output": ("t_slope",), "anova": ("ss_regression", "ms_residual", "f")}
MOST_DIGITS_IN_SUMS = 6  # With longer data, Σx² would not fit a calculator.


def tidy(value, digits=12):
    value = float(f"{value:.{digits}g}")
    return int(value) if value.is_integer() else value


def variable(rng, name):
    kind = rng.choices(("from zero", "positive", "either sign", "narrow", "far", "years"), (5, 6, 1, 3, 3, 1))[0]
    if kind == "years":
        first = rng.randrange(1900, 1990, 10)
        return {"name": f"the year of {name}", "range": [first, first + rng.choice((30, 35))], "decimals": 0}
    # Everyday sizes are the commonest, but each power of ten has its turn.
    power = rng.randint(-1, 4) if rng.random() < 0.4 else rng.randint(-3 if kind == "far" else -6, 9)
    size = 10.0**power * (1 if power == 9 else rng.choice((1, 2, 3, 5, 8)))
    low, width = {
        "from zero": (0, size),
        "positive": (size * 0.2, size * 0.8),
        "either sign": (-size * 0.4, size),
        "narrow": (size, size * rng.choice((0.05, 0.1, 0.2))),
        "far": (size, size * rng.choice((0.001, 0.01))),
    }[kind]
    # Measurements that tell apart some 20 to 1,000 values in the range.
    decimals = max(0, -floor(log10(width / rng.choice((20, 100))) + 1e-9))
    return {"name": name, "range": [tidy(low), tidy(low + width)], "decimals": decimals}


def digits_in(variable):
    return floor(log10(max(map(abs, variable["range"])))) + 1 + variable["decimals"]


def sample_size(rng, show):
    if rng.random() < 0.12:
        return rng.randint(3, 5)
    if "table" in show:
        return rng.randint(6, rng.choice((12, 12, 25)))
    return rng.choice((rng.randint(6, 30), rng.randint(31, 80), 100 if "scatterplot" in show else 500))


def correlation(rng):
    weakest = rng.choice((0.05, 0.15, 0.3, 0.45, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99))
    sign = rng.choice((1, -1))
    return sorted(sign * each for each in (weakest, min(tidy(weakest + 0.1), 0.99 if weakest < 0.99 else 0.9999)))


def summary(rng, x, y, n):
    found = {"n": n, "r": correlation(rng)}
    for axis, each in (("x", x), ("y", y)):
        low, high = each["range"]
        for name, start, shares in (("mean", low, (0.42, 0.58)), ("sd", 0, (0.16, 0.24))):
            found[f"{name}_{axis}"] = [tidy(round(start + (high - low) * s, each["decimals"] + 1)) for s in shares]
    return {"summary": found}


def even_steps(variable, count=20):
    low, high = variable["range"]
    room = (high - low) / count * (1 + 1e-9)
    unit = 10.0 ** floor(log10(room))
    return [tidy(round(low + index * (room // unit) * unit, variable["decimals"])) for index in range(count)]


def exact_fit(rng, x, y, n):
    """Round numbers on a line, as a teacher would list them."""
    pairs = zip(even_steps(x), even_steps(y)[:: rng.choice((1, -1))], strict=True)
    return {"points": [list(pair) for pair in pairs], "sample": min(n, 12)}


def spec(number, seed=0):
    """Each has its own random numbers, so that any one can be made again alone."""
    rng = random.Random(f"{seed}/{number}")
    x, y = variable(rng, "the input"), variable(rng, "the outcome")
    suitable = [each for each in LAYOUTS if each[0] != ["sums"] or max(map(digits_in, (x, y))) <= MOST_DIGITS_IN_SUMS]
    show, _, answerable = rng.choices(suitable, [weight for _, weight, _ in suitable])[0]
    n, chosen, kind = sample_size(rng, show), [], rng.random()
    if show == ["summary"] and kind < 0.5:
        data = summary(rng, x, y, n)
    elif show == ["table", "scatterplot"] and kind < 0.2:
        data = {"n": max(n, 8), "pattern": rng.choice(("outlier", "leverage", "influential"))}
        chosen = ["leverage" if data["pattern"] == "leverage" else rng.choice(sorted(ABOUT_A_POINT))]
    elif "table" in show and kind > 0.88:
        data, answerable = exact_fit(rng, x, y, n), answerable - ABOUT_SCATTER
    else:
        data = {"n": n, "r": correlation(rng)}
    chosen += rng.sample(sorted(answerable), min(rng.randint(3, 7) - len(chosen), len(answerable)))
    parts = [part for part in PARTS if part in chosen]
    if {"equation", "slope", "intercept"} <= set(parts) and len(parts) > 3:
        parts.remove("equation")
    blank = [cell for display in show for cell in BLANKED_IF_ASKED.get(display, ()) if cell in parts]
    found = {"id": f"generated_{number}", "x": x, "y": y, "data": data, "show": list(show), "parts": parts}
    return found | ({"blank": blank} if blank else {})


def specs(count, seed=0):
    return [spec(number, seed) for number in range(count)]


if __name__ == "__main__":
    print(yaml.safe_dump(spec(*map(int, sys.argv[1:])), default_flow_style=None, sort_keys=False), end="")
