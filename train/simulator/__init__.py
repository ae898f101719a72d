"""The game again, in C, for the millions of hands that learning needs. It needs no PyTorch."""
