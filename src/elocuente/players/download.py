"""The only use of the network: fetching FIDE's list, on request."""

import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse, IncompleteRead
from typing import IO
from urllib.error import HTTPError

from elocuente.core.numbers import Progress
from elocuente.core.reasons import InputError
from elocuente.core.text import quoted
from elocuente.formats.fide_list.rows import list_too_large
from elocuente.formats.files.decoding import BLOCK
from elocuente.formats.files.sources import MEGABYTE, writing
from elocuente.players import texts

SILENCE_SECONDS = 30
MOST_SECONDS = 3600
LARGEST_DOWNLOAD = 1000 * MEGABYTE


@contextmanager
def downloaded(url: str, progress: Progress) -> Iterator[IO[bytes]]:
    if not url.lower().startswith(("http://", "https://")):
        raise texts.not_a_url(value=quoted(url)).at("url")
    with writing(tempfile.gettempdir()), tempfile.TemporaryFile() as file:
        for block in _blocks(url, progress):
            file.write(block)
        file.flush()
        yield file


def _blocks(url: str, progress: Progress) -> Iterator[bytes]:
    try:
        request = urllib.request.Request(url, headers={"User-Agent": "Elocuente"})
        with urllib.request.urlopen(request, timeout=SILENCE_SECONDS) as response:
            yield from _body(response, progress)
    except HTTPError as error:
        error.close()
        raise texts.download_refused(url=url, status=error.code).at("url") from None
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        if isinstance(reason, TimeoutError):
            raise texts.download_timed_out(url=url).at("url") from None
        if isinstance(reason, IncompleteRead):
            raise texts.download_cut(url=url).at("url") from None
        cause = quoted(getattr(reason, "strerror", None) or reason)
        raise texts.download_failed(url=url, cause=cause).at("url") from None
    except InputError:
        raise
    except ValueError:
        raise texts.not_a_url(value=quoted(url)).at("url") from None


def _body(response: HTTPResponse, progress: Progress) -> Iterator[bytes]:
    deadline = time.monotonic() + MOST_SECONDS
    promised, received = getattr(response, "length", None) or 0, 0
    while block := response.read1(BLOCK):
        received += len(block)
        if max(promised, received) > LARGEST_DOWNLOAD:
            raise list_too_large(megabytes=LARGEST_DOWNLOAD // MEGABYTE).at("url")
        if time.monotonic() > deadline:
            raise TimeoutError
        progress(received / promised if promised else 0)
        yield block
    if received < promised:
        raise IncompleteRead(b"")
