import signal

from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.support.fixtures", "tests.support.postgres", "tests.support.visits"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would every command that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
