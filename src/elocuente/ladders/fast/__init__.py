"""Twins of the plain code for large ladders, held equal by tests. They need the `fast` extra."""

from importlib.util import find_spec

# Below these sizes, importing the libraries takes longer than the plain code does.
MANY_GAMES = 20_000
MANY_BYTES = 2_000_000
# The libraries reserve far more address space than they use, and may crash if it is refused.
_ADDRESS_SPACE = 1_000_000_000


def complete() -> bool:
    """Tell whether both libraries of the `fast` extra are installed."""
    return all(find_spec(library) for library in ("numpy", "pyarrow"))


def worth_pyarrow(byte_count: int) -> bool:
    return byte_count >= MANY_BYTES and complete() and _has_room()


def worth_numpy(game_count: int) -> bool:
    return game_count >= MANY_GAMES and find_spec("numpy") is not None and _has_room()


def _has_room() -> bool:
    try:
        import resource
    except ImportError:  # Windows has no such limit.
        return True
    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    return limit == resource.RLIM_INFINITY or limit >= _ADDRESS_SPACE
