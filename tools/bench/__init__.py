"""Benchmarks."""


def main(arguments: list[str]) -> None:
    raise SystemExit("No benchmarks yet.")
