"""The parts that need PyTorch. It takes seconds to import, so a plugin imports these only when it opens."""
