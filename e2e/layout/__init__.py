"""The layout check. The tests run it; `python3 check.py --run e2e.layout` also draws its contact sheet."""
