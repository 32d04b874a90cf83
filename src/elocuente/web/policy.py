"""The page's Content Security Policy: its own files, and nothing else."""

import base64
import hashlib

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; "
    "img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


def policy(script: str = "", style: str = "") -> str:
    """Inside a page it allows that very script and that very style, by their hashes."""
    return _POLICY.format(*(each and f" 'sha256-{_hash(each)}'" for each in (script, style)))


def _hash(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
