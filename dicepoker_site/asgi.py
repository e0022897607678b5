import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dicepoker_site.settings")
pages = get_asgi_application()

# These import models, so Django has to be set up first.
from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter  # noqa: E402

from dicepoker_site.background import WithBackgroundJobs  # noqa: E402
from dicepoker_site.routing import sockets  # noqa: E402
from dicepoker_site.web.request_queue import RequestQueue  # noqa: E402
from dicepoker_site.web.static_files import StaticFiles  # noqa: E402

router = ProtocolTypeRouter({"http": pages, "websocket": AuthMiddlewareStack(sockets)})
application = WithBackgroundJobs(StaticFiles(RequestQueue(router)))
