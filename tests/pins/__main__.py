from tests.pins.pinned import FOLDER, PINS

for name, write in PINS.items():
    (FOLDER / name).parent.mkdir(exist_ok=True)
    (FOLDER / name).write_bytes(write().encode())
