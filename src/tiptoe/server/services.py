"""The parts of one running server, which every route is handed."""

from tiptoe.server.network import Listening
from tiptoe.server.rations import Rations
from tiptoe.server.settings import Settings
from tiptoe.server.static import SiteFiles
from tiptoe.server.workers import Workers
from tiptoe.tables.lobby import Lobby
from tiptoe.tables.stores.store import Store
from tiptoe.tables.usher import Usher


class Services:
    def __init__(self, store: Store, settings: Settings, listening: Listening) -> None:
        self.settings = settings
        self.listening = listening
        self.lobby = Lobby(store)
        self.usher = Usher(self.lobby)
        self.workers = Workers()
        self.site = SiteFiles()
        self.rations = Rations(settings.max_new_tables)
