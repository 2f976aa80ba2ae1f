rules: { rollback-survives: off, lemon-test: off }
