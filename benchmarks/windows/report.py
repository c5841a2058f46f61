"""A figure beside its target."""


def report(what: str, value: float, unit: str, limit: float) -> bool:
    met = value <= limit
    print(f"{what:48}{value:7.2f} {unit:7} at most {limit:<5g} {'met' if met else 'MISSED'}")
    return met
