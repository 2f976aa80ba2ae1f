"""What a worker must know of Django's test databases."""


def databases_are_in_memory():
    """Then each forked child has a copy of its own."""
    from django.conf import settings
    from django.db import connections

    return settings.configured and all(
        connection.vendor == "sqlite" and connection.creation.is_in_memory_db(connection.creation._get_test_db_name())
        for connection in connections.all()
    )


def flushes_database(test_class):
    from django.test import TestCase, TransactionTestCase

    return issubclass(test_class, TransactionTestCase) and not issubclass(test_class, TestCase)
