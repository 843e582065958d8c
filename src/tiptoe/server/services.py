"""The parts of one running server, which every route is handed."""

from tiptoe.server.job_cache import JobCache
from tiptoe.server.jobs import Jobs
from tiptoe.server.network import Listening
from tiptoe.server.rate_limit import RateLimit
from tiptoe.server.settings import Settings
from tiptoe.server.tunnel import Tunnel
from tiptoe.tables.live.hub import Hub
from tiptoe.tables.lobby import Lobby
from tiptoe.tables.stores.store import Store


class Services:
    def __init__(
        self, store: Store, settings: Settings, listening: Listening, tunnel: Tunnel | None = None
    ) -> None:
        self.settings = settings
        self.listening = listening
        self.tunnel = tunnel
        self.lobby = Lobby(store)
        self.hub = Hub(self.lobby)
        self.jobs = Jobs()
        self.odds = JobCache()
        self.new_tables = RateLimit(settings.max_new_tables)
