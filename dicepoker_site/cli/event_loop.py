"""The event loop that the server runs on.

On Windows, Daphne's own choice is built on select(), which stops at 512 sockets. Winloop has no
such limit. It is a port of uvloop, which the other systems use.
"""

import sys


def install_event_loop() -> None:
    """Call it before `daphne.server` is imported, since Daphne keeps a reactor that it finds."""
    from twisted.internet import asyncioreactor

    if sys.platform == "win32":
        from winloop import new_event_loop
    else:
        from uvloop import new_event_loop

    asyncioreactor.install(new_event_loop())  # type: ignore[no-untyped-call]
