import gc
import signal

from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.support.fixtures", "tests.support.postgres", "tests.support.visits"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would every command that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


# A worker holds every test's libraries, and by default would spend a tenth of its time looking through them.
gc.set_threshold(50_000)
