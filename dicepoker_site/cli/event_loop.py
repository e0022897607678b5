"""The event loop that the server runs on.

On Windows, Daphne's own choice is built on select(), which stops at 512 sockets. Winloop has no
such limit. It is a port of uvloop, which the other systems use.
"""

import asyncio
import sys
from typing import Any

# The longest wait for the pages and actions that are under way when the server is told to stop.
STOP_SECONDS = 5


def install_event_loop() -> None:
    """Call it before `daphne.server` is imported, since Daphne keeps a reactor that it finds."""
    from twisted.internet import asyncioreactor

    if sys.platform == "win32":
        from winloop import new_event_loop
    else:
        from uvloop import new_event_loop

    asyncioreactor.install(new_event_loop())  # type: ignore[no-untyped-call]


def run_until_stopped(server: Any) -> None:
    """Run a Daphne server. On a signal it hangs up on everybody, and lets their handlers end.

    Daphne alone would cancel the handlers and stop the loop without waiting for them. A page's
    thread would then wait for that loop for ever, and the process for that thread.
    """
    server.kill_all_applications = lambda: None
    server.run()
    handlers = [each.get("application_instance") for each in server.connections.values()]
    if handlers := [handler for handler in handlers if handler]:
        asyncio.get_event_loop().run_until_complete(asyncio.wait(handlers, timeout=STOP_SECONDS))
